package keywright.analysis.partition;

import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;

/**
 * The records that a later one with the same primary key replaced.
 *
 * @param example the primary key of one of them, as it is shown to the user; empty when there is none
 */
public record Overwrites(long rows, List<String> example) {
    public static final Overwrites NONE = new Overwrites(0, List.of());

    public Overwrites {
        example = List.copyOf(example);
    }

    /** The example is the same in whichever order they are added. */
    Overwrites plus(Overwrites others) {
        return new Overwrites(
                rows + others.rows,
                Stream.of(example, others.example)
                        .filter(key -> !key.isEmpty())
                        .min(Comparator.comparing(List::toString))
                        .orElse(example));
    }
}
