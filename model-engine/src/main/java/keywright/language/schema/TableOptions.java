package keywright.language.schema;

import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import keywright.language.diagnostics.ErrorCode;
import keywright.language.diagnostics.Refusal;
import keywright.language.diagnostics.Span;

/**
 * The options that were set on a table; the others have Cassandra's defaults. The withers refuse what Cassandra would.
 *
 * @param values the scalar options, spelled as DESCRIBE spells them
 * @param maps the options that take a map, as they were written
 */
public record TableOptions(
        Map<TableOption, String> values,
        Map<TableOption, Map<String, String>> maps,
        boolean compactStorage,
        VendorOptions vendorOptions) {
    public static final TableOptions DEFAULT = new TableOptions(Map.of(), Map.of(), false, VendorOptions.NONE);

    /** Twenty years, in seconds. */
    public static final int LONGEST_TTL = 20 * 365 * 24 * 60 * 60;

    private static final String LEVELED_BLOOM_FILTER_CHANCE = "0.1";

    public TableOptions {
        values = Collections.unmodifiableMap(new TreeMap<>(values));
        maps = Collections.unmodifiableMap(new TreeMap<>(maps));
    }

    /** In seconds; 0 when rows do not expire. */
    public int defaultTimeToLive() {
        return number(TableOption.DEFAULT_TIME_TO_LIVE);
    }

    public int gcGraceSeconds() {
        return number(TableOption.GC_GRACE_SECONDS);
    }

    public String comment() {
        return value(TableOption.COMMENT);
    }

    public Compaction compaction() {
        Map<String, String> written = maps.get(TableOption.COMPACTION);
        return written == null ? Compaction.of(Compaction.Strategy.SIZE_TIERED) : Compaction.read(written);
    }

    public boolean isSet(TableOption option) {
        return values.containsKey(option) || maps.containsKey(option);
    }

    /** The value in force of an option that takes no map. */
    public String value(TableOption option) {
        String value = values.get(option);
        if (value != null) {
            return value;
        }
        boolean leveled =
                option == TableOption.BLOOM_FILTER_FP_CHANCE && compaction().strategy() == Compaction.Strategy.LEVELED;
        return leveled ? LEVELED_BLOOM_FILTER_CHANCE : option.usualValue();
    }

    /** The entries in force of an option that takes a map, completed and spelled as a server stores them. */
    public SortedMap<String, String> entries(TableOption option) {
        return switch (option) {
            case CACHING -> Caching.stored(maps.getOrDefault(option, Caching.USUAL));
            case COMPRESSION -> Compression.stored(maps.getOrDefault(option, Compression.USUAL));
            case COMPACTION -> compaction().stored();
            default -> new TreeMap<>();
        };
    }

    int number(TableOption option) {
        return Integer.parseInt(value(option));
    }

    public TableOptions with(TableOption option, String value) {
        Map<TableOption, String> changed = new HashMap<>(values);
        changed.put(option, ScalarOptions.checked(option, value));
        return new TableOptions(changed, maps, compactStorage, vendorOptions.without(option.toString()));
    }

    public TableOptions with(TableOption option, Map<String, String> entries) {
        if (option.shape() != TableOption.Shape.MAP) {
            throw new Refusal(ErrorCode.MALFORMED_OPTION, Span.NONE, option + " takes a single value, not a map.", "");
        }
        Map<TableOption, Map<String, String>> changed = new HashMap<>(maps);
        changed.put(option, Collections.unmodifiableMap(new LinkedHashMap<>(entries)));
        TableOptions options =
                new TableOptions(values, changed, compactStorage, vendorOptions.without(option.toString()));
        options.entries(option); // Completing the entries checks them.
        return options;
    }

    /** With the option back at its default. */
    public TableOptions without(TableOption option) {
        Map<TableOption, String> fewerValues = new HashMap<>(values);
        Map<TableOption, Map<String, String>> fewerMaps = new HashMap<>(maps);
        fewerValues.remove(option);
        fewerMaps.remove(option);
        return new TableOptions(fewerValues, fewerMaps, compactStorage, vendorOptions.without(option.toString()));
    }

    public TableOptions withCompactStorage(boolean compact) {
        return new TableOptions(values, maps, compact, vendorOptions);
    }

    public TableOptions withVendorOptions(VendorOptions options) {
        return new TableOptions(values, maps, compactStorage, options);
    }
}
