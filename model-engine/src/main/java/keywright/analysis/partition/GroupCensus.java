package keywright.analysis.partition;

import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import java.util.function.IntToLongFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import keywright.data.dataset.GroupCounter;
import keywright.data.dataset.SpilledRows;
import keywright.data.dataset.TableData;
import keywright.storage.columns.CodedColumn;

/** Sums up the groups of a spilled file, which may be too many to list, and keeps the counts of the leading ones. */
final class GroupCensus implements GroupCounter.Counts {
    private final FrequencyOfFrequencies.Builder frequencies = new FrequencyOfFrequencies.Builder();
    private Turnover.Renewal renewal = new Turnover.Renewal(0, 0);
    private int[] leaders = {};
    private int[] earlyOfLeaders = {};

    private GroupCensus() {}

    /** @param middle the time, in microseconds, before which records count as early */
    static GroupCensus of(SpilledRows rows, Function<TableData, List<CodedColumn>> columns, long middle) {
        GroupCensus census = new GroupCensus();
        rows.countGroups(columns, middle, census);
        return census;
    }

    @Override
    public void add(int[] records, int[] early) {
        frequencies.add(records);
        renewal = renewal.plus(Turnover.Renewal.of(records, early));
        int[] all =
                IntStream.concat(Arrays.stream(leaders), Arrays.stream(records)).toArray();
        int[] allEarly = IntStream.concat(Arrays.stream(earlyOfLeaders), Arrays.stream(early))
                .toArray();
        int[] leading = Stream.<IntToLongFunction>of(id -> all[id], id -> allEarly[id], id -> all[id] - allEarly[id])
                .flatMapToInt(count -> Arrays.stream(TopK.top(Turnover.LEADING_RECORDS, all.length, count)))
                .distinct()
                .toArray();
        leaders = Arrays.stream(leading).map(id -> all[id]).toArray();
        earlyOfLeaders = Arrays.stream(leading).map(id -> allEarly[id]).toArray();
    }

    FrequencyOfFrequencies frequencies() {
        return frequencies.build();
    }

    Turnover turnover() {
        return frequencies().highest() == 1 ? Turnover.TOTAL : Turnover.of(leaders, earlyOfLeaders, renewal);
    }

    Tail tail() {
        return Tail.of(leaders, frequencies().groups());
    }
}
