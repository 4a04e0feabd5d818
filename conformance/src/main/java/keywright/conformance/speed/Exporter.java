package keywright.conformance.speed;

import com.fasterxml.jackson.core.io.NumberOutput;
import java.math.BigDecimal;
import java.time.Instant;
import java.time.LocalDate;
import org.jspecify.annotations.Nullable;

/** A program that writes CSV files, and how it spells their values. */
enum Exporter {
    PLAIN(TimeSpelling.ISO, "true", "false", "", Quoting.NEVER),
    CQLSH(TimeSpelling.CQLSH, "True", "False", "", Quoting.BACKSLASHED),
    DSBULK(TimeSpelling.ISO, "1", "0", "", Quoting.BACKSLASHED),
    POSTGRES(TimeSpelling.POSTGRES, "t", "f", "", Quoting.DOUBLED),
    MYSQL_WORKBENCH(TimeSpelling.SQL, "1", "0", "NULL", Quoting.ALSO_FOR_SPACES),
    PANDAS(TimeSpelling.SQL, "True", "False", "", Quoting.DOUBLED),
    SPARK(TimeSpelling.ISO_MILLIS, "true", "false", "", Quoting.BACKSLASHED),
    EXCEL(TimeSpelling.AMERICAN, "TRUE", "FALSE", "", Quoting.DOUBLED),
    WEB_SERVER(TimeSpelling.EPOCH_SECONDS, "1", "0", "-", Quoting.DOUBLED),
    FEED_RECORDER(TimeSpelling.EPOCH_MILLIS, "true", "false", "", Quoting.NEVER),
    BILLING_SYSTEM(TimeSpelling.ISO_OFFSET, "Y", "N", "", Quoting.ALWAYS);

    /** Which fields stand in quotes. Unless it says otherwise, those with a comma, a quote or a line break. */
    private enum Quoting {
        NEVER,
        DOUBLED,
        BACKSLASHED,
        ALSO_FOR_SPACES,
        ALWAYS
    }

    final TimeSpelling times;

    /** What stands for a missing value. */
    final String missing;

    private final String yes;
    private final String no;
    private final Quoting quoting;

    Exporter(TimeSpelling times, String yes, String no, String missing, Quoting quoting) {
        this.times = times;
        this.yes = yes;
        this.no = no;
        this.missing = missing;
        this.quoting = quoting;
    }

    String byteOrderMark() {
        return this == EXCEL ? "\uFEFF" : "";
    }

    String lineEnd() {
        return this == EXCEL || this == CQLSH ? "\r\n" : "\n";
    }

    /** What stands before a quote inside quotes. It is empty if no field is ever quoted. */
    String escape() {
        return switch (quoting) {
            case NEVER -> "";
            case BACKSLASHED -> "\\";
            case DOUBLED, ALSO_FOR_SPACES, ALWAYS -> "\"";
        };
    }

    String field(@Nullable Object value) {
        String text = value == null ? missing : spell(value);
        return needsQuotes(text) ? '"' + text.replace("\"", escape() + '"') + '"' : text;
    }

    private String spell(Object value) {
        if (value instanceof Instant time) {
            return times.spell(time);
        }
        if (value instanceof LocalDate date) {
            return times.spell(date);
        }
        if (value instanceof Boolean truth) {
            return truth ? yes : no;
        }
        if (value instanceof Double number) {
            // The shortest digits, which Java 17 does not always give, and much sooner.
            return NumberOutput.toString(number, true);
        }
        return value instanceof BigDecimal number ? number.toPlainString() : value.toString();
    }

    private boolean needsQuotes(String text) {
        return switch (quoting) {
            case NEVER -> false;
            case DOUBLED, BACKSLASHED -> hasSyntax(text);
            case ALSO_FOR_SPACES -> text.indexOf(' ') >= 0 || hasSyntax(text);
            case ALWAYS -> true;
        };
    }

    private static boolean hasSyntax(String text) {
        return text.indexOf(',') >= 0 || text.indexOf('"') >= 0 || text.indexOf('\n') >= 0;
    }
}
