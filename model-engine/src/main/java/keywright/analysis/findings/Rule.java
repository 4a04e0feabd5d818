package keywright.analysis.findings;

import java.util.List;

/**
 * One kind of judgement.
 *
 * @param <F> the facts that it judges
 */
public interface Rule<F> {
    /** Its name in reports, in waivers and in the manual. */
    String name();

    List<Verdict> judge(F facts, Thresholds limits);

    /** The findings of some rules on one subject, worst first. */
    static <F> List<Finding> apply(List<? extends Rule<F>> rules, F facts, Subject subject, Thresholds limits) {
        return rules.stream()
                .flatMap(rule -> rule.judge(facts, limits).stream().map(verdict -> verdict.on(subject, rule.name())))
                .sorted(Finding.WORST_FIRST)
                .toList();
    }
}
