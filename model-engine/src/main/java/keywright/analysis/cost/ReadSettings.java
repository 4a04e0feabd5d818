package keywright.analysis.cost;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.Stream;
import keywright.data.parsing.TimeSpan;
import keywright.engine.plan.ReadPlan;
import keywright.engine.plan.Restriction;
import keywright.language.diagnostics.Amounts;

/**
 * How the application runs a read.
 *
 * @param walks how far back it goes through time buckets; zero if it reads one
 * @param listLength the values of a bound list, if that is known
 * @param pageSize the most rows of one request
 */
record ReadSettings(SavedQuery.Popularity popularity, Duration walks, OptionalInt listLength, double pageSize) {
    /** The values that a bound list is taken to hold. */
    static final int UNKNOWN_LIST = 10;

    static ReadSettings of(Optional<SavedQuery> query) {
        return new ReadSettings(
                query.map(SavedQuery::parameters).orElse(SavedQuery.Popularity.DATA),
                query.map(SavedQuery::walks).map(TimeSpan::duration).orElse(Duration.ZERO),
                query.map(SavedQuery::listLength).map(OptionalInt::of).orElse(OptionalInt.empty()),
                query.map(SavedQuery::pageSize)
                        .map(rows -> rows == 0 ? Double.POSITIVE_INFINITY : (double) rows)
                        .orElse(TombstoneEstimate.PAGE));
    }

    int listValues() {
        return listLength.orElse(UNKNOWN_LIST);
    }

    /** How many combinations of values some restrictions ask for. */
    double values(Stream<Restriction> restrictions) {
        return restrictions
                .mapToDouble(
                        restriction -> (double) restriction.candidates().count().orElse(listValues()))
                .reduce(1, (left, right) -> left * right);
    }

    /**
     * A sentence for each thing that a count assumes.
     *
     * @param guessesShare whether the share of rows that pass some condition had to be guessed
     */
    List<String> assumptions(ReadPlan read, boolean guessesShare) {
        List<String> assumptions = new ArrayList<>();
        if (guessesShare) {
            assumptions.add("A range or a CONTAINS whose value is not known is taken to pass "
                    + Amounts.percent(RecordCount.UNKNOWN_SHARE) + " of the rows.");
        }
        if (listLength.isEmpty()
                && RecordFilter.all(read).stream()
                        .anyMatch(test -> test.candidates().count().isEmpty())) {
            assumptions.add("A bound list is taken to hold " + UNKNOWN_LIST + " values.");
        }
        if (read.limit().isPresent() && read.limit().constant().isEmpty()) {
            assumptions.add("A bound LIMIT is taken to be " + ReadWorkModel.UNKNOWN_LIMIT + ".");
        }
        return assumptions;
    }
}
