package keywright.data.dataset;

import java.util.regex.Matcher;
import java.util.regex.Pattern;
import keywright.data.parsing.TimeSpan;
import keywright.language.diagnostics.ErrorCode;
import keywright.language.diagnostics.Refusal;
import keywright.language.types.Identifier;
import org.jspecify.annotations.Nullable;

/** Reads the spelling of an {@link Origin}. */
final class OriginSyntax {
    private static final String NAME = "\\s*(?<name>\"(?:[^\"]++|\"\")++\"|[\\p{L}\\p{N}_]+)\\s*";
    private static final Pattern COPY = Pattern.compile(NAME);
    private static final Pattern DERIVED =
            Pattern.compile("\\s*(?<function>\\w+)\\s*\\(" + NAME + "(?:,(?<argument>[^()]*))?\\)\\s*");
    private static final Pattern SHARD_OF_NEW_ID = Pattern.compile(
            "(?i)\\s*shard\\s*\\(\\s*timeuuid\\s*\\(" + NAME + "\\)\\s*,\\s*(?<count>-?\\d{1,9})\\s*\\)\\s*");
    private static final String ADVICE = "Write a column's name, or minute(c), hour(c), day(c), week(c), month(c), "
            + "year(c), bucket(c, 10d), shard(c, 16), timeuuid(c) or shard(timeuuid(c), 16).";

    private OriginSyntax() {}

    static Origin parse(String text) {
        Matcher copy = COPY.matcher(text);
        if (copy.matches()) {
            return new Origin.Copy(identifier(copy.group("name")));
        }
        Matcher shard = SHARD_OF_NEW_ID.matcher(text);
        if (shard.matches()) {
            return new Origin.Shard(
                    new Origin.NewId(identifier(shard.group("name"))), Integer.parseInt(shard.group("count")));
        }
        Matcher call = DERIVED.matcher(text);
        if (!call.matches()) {
            throw new Refusal(
                    ErrorCode.INVALID_INPUT,
                    "'" + text + "' is neither a column nor something derived from one.",
                    ADVICE);
        }
        return derived(call.group("function"), identifier(call.group("name")), call.group("argument"));
    }

    private static Origin derived(String function, Identifier column, @Nullable String argument) {
        if (argument == null) {
            if (function.equalsIgnoreCase("timeuuid")) {
                return new Origin.NewId(column);
            }
            if (function.equalsIgnoreCase("dropped")) {
                return new Origin.Dropped(column);
            }
            for (CalendarUnit unit : CalendarUnit.values()) {
                if (unit.name().equalsIgnoreCase(function)) {
                    return new Origin.CalendarBucket(column, unit);
                }
            }
        } else if (function.equalsIgnoreCase("bucket")) {
            return new Origin.FixedBucket(column, TimeSpan.parse(argument.replace("'", "")));
        } else if (function.equalsIgnoreCase("shard") && argument.strip().matches("-?\\d{1,9}")) {
            return new Origin.Shard(column, Integer.parseInt(argument.strip()));
        }
        String call = function + "(" + column + (argument == null ? "" : ", " + argument.strip()) + ")";
        throw new Refusal(ErrorCode.INVALID_INPUT, "A column cannot be derived as " + call + ".", ADVICE);
    }

    private static Identifier identifier(String spelling) {
        return spelling.startsWith("\"") ? Identifier.quoted(spelling) : Identifier.unquoted(spelling);
    }
}
