package keywright.language.schema;

import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import keywright.language.diagnostics.ErrorCode;
import keywright.language.diagnostics.Refusal;

/** Which options each compaction strategy takes, and their ranges. */
final class CompactionRules {
    static final String MIN_THRESHOLD = "min_threshold";
    static final String MAX_THRESHOLD = "max_threshold";
    static final String WINDOW_UNIT = "compaction_window_unit";
    static final String WINDOW_SIZE = "compaction_window_size";

    private static final Pattern SCALING = Pattern.compile("N|[LT]([2-9]|[1-9][0-9]+)|[+-]?[0-9]+");
    private static final Pattern FILE_SIZE = Pattern.compile("([0-9.]+(?:[eE][+-]?[0-9]+)?) ?(?:([kKMGTPE])(i?))?B");

    private static final Map<String, Consumer<OptionText>> COMMON = Map.of(
            "enabled",
            CompactionRules::flag,
            "log_all",
            CompactionRules::flag,
            "only_purge_repaired_tombstones",
            value -> {},
            "provide_overlapping_tombstones",
            value -> value.oneOf("NONE", "ROW", "CELL"),
            "tombstone_compaction_interval",
            CompactionRules::notNegative,
            "tombstone_threshold",
            value -> value.require(value.number() >= 0, "at least 0"),
            "unchecked_tombstone_compaction",
            CompactionRules::flag);

    private static final Map<String, Consumer<OptionText>> TIERS = Map.of(
            MIN_THRESHOLD,
            value -> value.atLeast(2),
            MAX_THRESHOLD,
            CompactionRules::positive,
            "min_sstable_size",
            CompactionRules::notNegative,
            "bucket_low",
            OptionText::number,
            "bucket_high",
            OptionText::number);

    private static final Map<String, Consumer<OptionText>> LEVELS = Map.of(
            "sstable_size_in_mb",
            CompactionRules::positive,
            "fanout_size",
            CompactionRules::positive,
            "single_sstable_uplevel",
            value -> {});

    private static final Map<String, Consumer<OptionText>> EXPIRY = Map.of(
            "expired_sstable_check_frequency_seconds",
            CompactionRules::notNegative,
            "unsafe_aggressive_sstable_expiration",
            value -> value.require(
                    value.text().equalsIgnoreCase("false"),
                    "false, unless the server was started with a flag that allows it"));

    private static final Map<String, Consumer<OptionText>> WINDOWS = Map.of(
            WINDOW_UNIT,
            value -> value.requireExactly("MINUTES", "HOURS", "DAYS"),
            WINDOW_SIZE,
            CompactionRules::positive,
            "timestamp_resolution",
            value -> value.requireExactly("SECONDS", "MILLISECONDS", "MICROSECONDS", "NANOSECONDS"));

    private static final Map<String, Consumer<OptionText>> SHARDS = Map.of(
            "scaling_parameters",
            CompactionRules::checkScaling,
            "base_shard_count",
            CompactionRules::positive,
            "target_sstable_size",
            value -> value.require(bytes(value) >= 1 << 20, "at least 1MiB"),
            "min_sstable_size",
            CompactionRules::bytes,
            "flush_size_override",
            value -> value.require(bytes(value) >= 1 << 20, "at least 1MiB"),
            "max_sstables_to_compact",
            value -> value.atLeast(Integer.MIN_VALUE),
            "sstable_growth",
            CompactionRules::checkGrowth,
            "overlap_inclusion_method",
            value -> value.oneOf("NONE", "SINGLE", "TRANSITIVE"));

    private CompactionRules() {}

    static void check(Compaction.Strategy strategy, Map<String, String> options) {
        Map<String, Consumer<OptionText>> checks = new HashMap<>(COMMON);
        groupsOf(strategy).forEach(checks::putAll);
        options.forEach((name, text) -> {
            OptionText value = OptionText.ofEntry(name, text);
            Consumer<OptionText> check = checks.get(name);
            if (check == null) {
                throw value.unknown(strategy.toString(), checks.keySet());
            }
            check.accept(value);
        });
        if (strategy == Compaction.Strategy.UNIFIED) {
            checkFileSizes(options);
        }
        if (number(options, MIN_THRESHOLD, 0) > number(options, MAX_THRESHOLD, 0)) {
            throw new Refusal(
                    ErrorCode.INVALID_OPTION,
                    "min_threshold cannot be above max_threshold, which is 32 unless it is set.",
                    "");
        }
        if (number(options, "bucket_low", 0.5) >= number(options, "bucket_high", 1.5)) {
            throw new Refusal(
                    ErrorCode.INVALID_OPTION,
                    "bucket_low must be below bucket_high.",
                    "Unless they are set, they are 0.5 and 1.5.");
        }
    }

    /** A file that is split must leave parts above the minimum. */
    private static void checkFileSizes(Map<String, String> options) {
        OptionText least = OptionText.ofEntry("min_sstable_size", options.getOrDefault("min_sstable_size", "0B"));
        double target =
                bytes(OptionText.ofEntry("target_sstable_size", options.getOrDefault("target_sstable_size", "1GiB")));
        least.require(bytes(least) < target / Math.sqrt(2), "below 70% of target_sstable_size");
    }

    private static List<Map<String, Consumer<OptionText>>> groupsOf(Compaction.Strategy strategy) {
        return switch (strategy) {
            case SIZE_TIERED -> List.of(TIERS);
            case LEVELED -> List.of(TIERS, LEVELS);
            case TIME_WINDOW -> List.of(TIERS, WINDOWS, EXPIRY);
            case UNIFIED -> List.of(SHARDS, EXPIRY);
        };
    }

    private static double number(Map<String, String> options, String name, double usual) {
        return options.containsKey(name) ? Double.parseDouble(options.get(name)) : usual;
    }

    private static void checkScaling(OptionText value) {
        boolean valid = Pattern.compile(",")
                .splitAsStream(value.text())
                .allMatch(level -> SCALING.matcher(level.strip()).matches());
        value.require(valid, "a list such as 'T4, L10, N'");
    }

    private static void checkGrowth(OptionText value) {
        boolean percent = value.text().endsWith("%");
        double growth = OptionText.ofEntry(value.name(), value.text().replaceFirst("%$", ""))
                .number();
        value.require(growth >= 0 && growth <= (percent ? 100 : 1), "between 0 and 1");
    }

    private static double bytes(OptionText value) {
        Matcher size = FILE_SIZE.matcher(value.text());
        value.require(size.matches(), "a size such as '100MiB'");
        int power = size.group(2) == null ? 0 : "KMGTPE".indexOf(size.group(2).toUpperCase(Locale.ROOT)) + 1;
        return OptionText.ofEntry(value.name(), size.group(1)).number()
                * Math.pow("i".equals(size.group(3)) ? 1024 : 1000, power);
    }

    private static void flag(OptionText value) {
        value.oneOf("true", "false");
    }

    private static void positive(OptionText value) {
        value.atLeast(1);
    }

    private static void notNegative(OptionText value) {
        value.require(value.longInteger() >= 0, "at least 0");
    }
}
