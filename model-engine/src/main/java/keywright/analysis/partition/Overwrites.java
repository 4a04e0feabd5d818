package keywright.analysis.partition;

import java.util.List;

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
}
