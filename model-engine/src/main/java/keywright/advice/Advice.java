package keywright.advice;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import keywright.advice.key.Candidate;
import keywright.analysis.forecast.SampleReading;

/**
 * The keys for a query or a table.
 *
 * @param candidates best first; none if no key can serve
 * @param remark why there is no key, that none is sound, or that today's should stay; otherwise empty
 */
public record Advice(List<Candidate> candidates, String remark) {
    static Advice of(List<Candidate> candidates) {
        if (candidates.get(0).current()) {
            return new Advice(
                    candidates,
                    candidates.get(0).sound()
                            ? "Keep today's key: no other is enough better to be worth a migration."
                            : "Today's key is not wholly sound, but no other is enough better to be worth a migration.");
        }
        boolean sound = candidates.stream().anyMatch(Candidate::sound);
        return new Advice(candidates, sound ? "" : "No key is wholly sound. These come nearest.");
    }

    static Advice none(String why) {
        return new Advice(List.of(), why);
    }

    public Optional<Candidate> best() {
        return candidates.stream().findFirst();
    }

    /** The best of these and of some others, and one more. The others' best leads only if it passes fewer limits. */
    Advice or(Advice others) {
        if (candidates.isEmpty() || others.candidates.isEmpty()) {
            return candidates.isEmpty() ? others : this;
        }
        Candidate rival = others.candidates.get(0);
        List<Candidate> all = new ArrayList<>(candidates.stream()
                .filter(own -> !own.key().equals(rival.key()))
                .limit(2)
                .toList());
        all.add(rival.cost().strain() < candidates.get(0).cost().strain() ? 0 : Math.min(1, all.size()), rival);
        return of(all);
    }

    /** With a word, under the first key, on what it takes a higher rate to mean, and on the best key if that is wrong. */
    Advice withOtherReading(SampleReading.Values values, Candidate rival) {
        String more = "more values of " + values.key().part();
        String busier = "the same values of " + values.key().part() + ", each busier";
        Candidate first = candidates.get(0);
        String sentence = "This takes the rate to mean " + (values.leansToBusier() ? busier : more) + ". If it means "
                + (values.leansToBusier() ? "more values" : "the same ones, each busier") + ", the key is "
                + (rival.key().equals(first.key())
                        ? "the same."
                        : rival.key() + (rival.isTolerable() ? "" : ", though it then passes a limit")
                                + ". State how many there are to settle it.");
        List<Candidate> all = new ArrayList<>(candidates);
        all.set(0, first.adding(sentence));
        return new Advice(all, remark);
    }

    /** With today's key among the candidates: first, unless the best is worth a migration. */
    Advice beside(Candidate today) {
        List<Candidate> all = new ArrayList<>(candidates);
        int same = candidates.stream().map(Candidate::key).toList().indexOf(today.key());
        boolean stays = best().filter(best -> same != 0 && best.cost().isWorthLeaving(today.cost()))
                .isEmpty();
        all.removeIf(candidate -> candidate.key().equals(today.key()));
        all.add(stays ? 0 : same < 0 ? all.size() : same, today);
        return of(all);
    }
}
