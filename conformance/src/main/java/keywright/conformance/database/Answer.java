package keywright.conformance.database;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import keywright.language.diagnostics.Diagnostic;
import org.jspecify.annotations.Nullable;

/** What a statement gave. Two databases agree when their answers have the same {@link #lines}. */
public sealed interface Answer {
    List<String> lines();

    /** Whatever helps a person to understand the answer, but is never compared or recorded. */
    default String remark() {
        return "";
    }

    /** Without the values, for a statement whose values differ from run to run. */
    default Answer outline() {
        return this;
    }

    /** It was carried out, and has no result. */
    record Done() implements Answer {
        @Override
        public List<String> lines() {
            return List.of("ok");
        }
    }

    /** It was refused. The wording is each database's own. */
    record Refused(Diagnostic.Kind kind, String remark) implements Answer {
        @Override
        public List<String> lines() {
            return List.of("refused: " + kind.name().toLowerCase(Locale.ROOT));
        }
    }

    /** The database met a bug of its own. */
    record Crashed(String remark) implements Answer {
        @Override
        public List<String> lines() {
            return List.of("crashed");
        }
    }

    /** What a read met, as Cassandra's trace counts it. */
    record Counts(long liveRows, long tombstones) {}

    /**
     * A result, with all its pages.
     *
     * @param counts null unless they were asked for and the result has one page
     */
    record Rows(String heading, List<String> rows, @Nullable Counts counts) implements Answer {
        @Override
        public List<String> lines() {
            List<String> lines = new ArrayList<>();
            lines.add(heading);
            lines.addAll(rows);
            if (counts != null) {
                lines.add("(live rows " + counts.liveRows() + ", tombstones " + counts.tombstones() + ")");
            }
            return lines;
        }

        @Override
        public Answer outline() {
            return new Rows(heading, List.of("(rows " + rows.size() + ")"), counts);
        }
    }
}
