package keywright.analysis.findings;

import static java.util.Comparator.comparingDouble;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.function.ToDoubleFunction;
import keywright.analysis.findings.check.Severity;
import keywright.analysis.findings.check.Verdict;
import keywright.analysis.forecast.Question;
import keywright.data.model.FactKey;

/** Makes a finding only as loud as it is at the mildest end of its assumptions, and gives it its question. */
final class MildestEnd {
    /** A figure that moves by less than this does not hang on an assumption. */
    private static final double NOTICEABLE = Math.log(1.1);
    /** A step of severity outweighs any change of a figure. */
    private static final double SEVERITY_STEP = 1_000;

    private MildestEnd() {}

    /**
     * @param likely one rule's verdicts, with every assumption at its likely value
     * @param judge gives them with some assumptions held at an end, and the others at their likely values
     */
    static List<Verdict> of(
            List<Verdict> likely,
            Function<Map<FactKey, Question.End>, List<Verdict>> judge,
            Supplier<List<Question>> assumptions) {
        List<Verdict> settled = new ArrayList<>();
        for (Verdict verdict : likely) {
            int place = settled.size();
            settled.add(settle(
                    verdict, ends -> counterpart(verdict, place, likely.size(), judge.apply(ends)), assumptions.get()));
        }
        return settled;
    }

    /** A rule with several findings gives them in one order; if some are gone, titles start alike. */
    private static Optional<Verdict> counterpart(Verdict verdict, int place, int among, List<Verdict> others) {
        return others.size() == among
                ? Optional.of(others.get(place))
                : others.stream().max(comparingDouble(other -> commonStart(other.title(), verdict.title())));
    }

    private static int commonStart(String one, String other) {
        int mismatch = Arrays.mismatch(one.toCharArray(), other.toCharArray());
        return mismatch < 0 ? one.length() : mismatch;
    }

    private static Verdict settle(
            Verdict verdict,
            Function<Map<FactKey, Question.End>, Optional<Verdict>> under,
            List<Question> assumptions) {
        Map<FactKey, Question.End> mildest = new HashMap<>();
        Optional<Question> weightiest = Optional.empty();
        double widest = NOTICEABLE;
        for (Question question : assumptions) {
            ToDoubleFunction<Question.End> at = end -> loudness(
                    end.of(question.assumed()) == question.assumed().value()
                            ? Optional.of(verdict)
                            : under.apply(Map.of(question.key(), end)));
            double low = at.applyAsDouble(Question.End.LOW);
            double high = at.applyAsDouble(Question.End.HIGH);
            if (low != high) {
                mildest.put(question.key(), low < high ? Question.End.LOW : Question.End.HIGH);
            }
            if (Math.abs(high - low) > widest) {
                widest = Math.abs(high - low);
                weightiest = Optional.of(question);
            }
        }
        Severity least = mildest.isEmpty()
                ? verdict.severity()
                : under.apply(mildest).map(Verdict::severity).orElse(Severity.INFO);
        return verdict.hangingOn(weightiest, least.reaches(verdict.severity()) ? verdict.severity() : least);
    }

    private static double loudness(Optional<Verdict> verdict) {
        return verdict.map(found -> SEVERITY_STEP * (2 + found.severity().level())
                        + Math.log(Math.max(Double.MIN_NORMAL, found.figure())))
                .orElse(0.0);
    }
}
