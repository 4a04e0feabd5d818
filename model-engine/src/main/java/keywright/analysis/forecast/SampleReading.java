package keywright.analysis.forecast;

import java.util.Optional;
import keywright.analysis.partition.ValueSet;
import keywright.data.model.Fact;
import keywright.data.model.FactKey;
import keywright.data.model.Sample;
import keywright.data.model.Unit;

/**
 * What a forecast took a sample to be.
 *
 * @param density production's rate over the sample's; its count over the sample's, if it has no rate
 * @param values of the column that decides what a higher rate means; empty if none does, or the rate is no higher
 */
public record SampleReading(String entity, Sample.Coverage coverage, double density, Optional<Values> values) {
    /**
     * How many values a column has in production.
     *
     * @param count stated, or else assumed: from as many as at the sample's rate to as many more as the rate is higher
     * @param more how many times as many that is as at the sample's rate
     */
    public record Values(FactKey key, Fact count, double more, ValueSet.Kind kind) {
        /** Whether neither the data nor the user has said if there are more values or busier ones. */
        public boolean isOpen() {
            return count.low() < count.high();
        }

        public Question question() {
            return new Question(key, count);
        }

        /** Why the count was assumed to be what it is; empty if it is stated. */
        public Optional<String> grounds() {
            if (count.isStated()) {
                return Optional.empty();
            }
            if (isOpen()) {
                return Optional.of("That is a guess: the range covers " + Unit.COUNT.format(count.low())
                        + (count.low() == 1 ? " busier one" : " busier ones") + " as well as "
                        + Unit.COUNT.format(count.high()) + " usual ones.");
            }
            if (more == 1) {
                return Optional.of("They are the sample's own, each busier.");
            }
            return Optional.of("There are more of them, since "
                    + (kind == ValueSet.Kind.TIMETABLED ? "each keeps to a timetable." : "they come and go."));
        }

        /** Whether the count lies nearer to the reading that each value gets busier. */
        public boolean leansToBusier() {
            return count.value() * count.value() < count.low() * count.high();
        }

        /** The count, as a stated fact, under the less likely reading. */
        public Fact otherReading() {
            return Fact.stated(leansToBusier() ? count.high() : count.low());
        }
    }

    /** The column whose number of values is an open question. */
    public Optional<Values> open() {
        return values.filter(Values::isOpen);
    }

    /** What the records were taken to be, and what the rate means. */
    public String sentence() {
        String taken = "The records are taken to be " + coverage.words() + ".";
        return values.map(known -> taken + " Production is " + times() + " as busy, with "
                        + Unit.COUNT.format(known.count().value()) + " values of "
                        + known.key().part()
                        + known.grounds().map(grounds -> ". " + grounds).orElse(", as stated."))
                .orElse(taken);
    }

    /** The density, as it is shown. */
    public String times() {
        return Unit.COUNT.format(density) + "×";
    }
}
