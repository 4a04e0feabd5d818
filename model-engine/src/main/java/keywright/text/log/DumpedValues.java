package keywright.text.log;

import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import keywright.storage.Bytes;
import org.jspecify.annotations.Nullable;

/**
 * The bound values of one statement, from their hex dumps. A long value is not whole, since the dump leaves out its
 * repeated rows and its end; what is left serves to tell one key from another.
 */
final class DumpedValues {
    /** An offset and 16 places for a byte, before the same bytes as text. */
    private static final Pattern ROW = Pattern.compile("([0-9a-f]{8})( [0-9A-Fa-f ]{1,48})");

    private final List<@Nullable Bytes> values = new ArrayList<>();
    private final StringBuilder digits = new StringBuilder();
    private long lastOffset = -1;
    private boolean isNull;

    void take(String line) {
        Matcher row = ROW.matcher(line);
        if (row.lookingAt()) {
            long offset = Long.parseLong(row.group(1), 16);
            // Early versions print no rule between the first two values.
            if (offset <= lastOffset) {
                endValue();
            }
            lastOffset = offset;
            digits.append(row.group(2).replace(" ", ""));
        } else if (line.startsWith("-----")) {
            endValue();
        } else {
            isNull |= line.strip().equals("null");
        }
    }

    List<@Nullable Bytes> all() {
        if (lastOffset >= 0) {
            endValue();
        }
        return values;
    }

    private void endValue() {
        values.add(
                isNull || digits.length() % 2 == 1
                        ? null
                        : Bytes.wrap(HexFormat.of().parseHex(digits)));
        digits.setLength(0);
        lastOffset = -1;
        isNull = false;
    }
}
