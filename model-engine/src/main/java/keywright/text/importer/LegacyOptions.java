package keywright.text.importer;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import keywright.language.cql.tree.Name;
import keywright.language.cql.tree.Property;
import keywright.language.diagnostics.Refusal;
import keywright.language.diagnostics.Span;
import keywright.language.diagnostics.SpellingSuggestions;
import keywright.language.schema.Compaction;
import keywright.language.schema.Replication;
import keywright.language.schema.SchemaCql;
import keywright.language.schema.TableOption;
import keywright.language.schema.TableOptions;
import keywright.language.types.Identifier;

/** Keeps of a WITH clause what Cassandra 5.0 takes, and translates what has only changed its spelling. */
final class LegacyOptions {
    /** Options that Cassandra once had, in a table, a keyspace or one of their maps. They are left out. */
    private static final Set<String> REMOVED = Set.of("""
            read_repair_chance dclocal_read_repair_chance local_read_repair_chance index_interval replicate_on_write \
            populate_io_cache_on_flush rows_per_partition_to_cache compaction_strategy_class compaction_strategy_options \
            compression_parameters min_compaction_threshold max_compaction_threshold comparator default_validation \
            strategy_class cold_reads_to_omit base_time_seconds max_sstable_age_days max_window_size_seconds""".split(" "));

    /** Options of Cassandra 6 and of other vendors, which are kept for their own server. */
    private static final Set<String> FOREIGN = Set.of("""
            transactional_mode transactional_migration_from fast_path auto_repair pending_drop \
            nodesync graph_engine storage_attached_indexing \
            num_shards static_scaling_parameters static_scaling_factors min_sstable_size_in_mb dataset_size_in_gb \
            max_space_overhead adaptive split_during_flush \
            tombstone_gc tablets paxos_grace_seconds per_partition_rate_limit synchronous_updates in_memory storage \
            scylla_encryption_options space_amplification_goal consistency storage_engine \
            custom_properties tags transactions""".split(" "));

    /** The plug-in that brought time windows to Cassandra 2.x, before they were built in. */
    private static final String BACKPORTED_TIME_WINDOW =
            "com.jeffjirsa.cassandra.db.compaction.TimeWindowCompactionStrategy";

    private static final String DATE_TIERED = "DateTieredCompactionStrategy";
    private static final String CLASS = "class";
    private static final String BY_DATACENTER = "NetworkTopologyStrategy";
    /** More than any strategy has. Each entry of a refused map is tried in turn. */
    private static final int MOST_ENTRIES = 50;

    private static final Pattern JSON_ENTRY = Pattern.compile("\"(\\w+)\"\\s*:\\s*\"?(\\w+)");
    private static final Map<String, String> RENAMED =
            Map.of("sstable_compression", CLASS, "chunk_length_kb", "chunk_length_in_kb");

    private final NoteCollector remarks;
    private final VendorClauses vendors;

    LegacyOptions(NoteCollector remarks, VendorClauses vendors) {
        this.remarks = remarks;
        this.vendors = vendors;
    }

    List<Property> ofTable(List<Property> written) {
        List<Property> kept = new ArrayList<>();
        for (Property property : written) {
            Optional<TableOption> option = TableOption.named(name(property));
            if (option.isPresent()) {
                checked(option.get(), modern(option.get(), property)).ifPresent(kept::add);
            } else if (name(property).equals("id")) {
                kept.add(property);
            } else {
                unknown(name(property), List.of(TableOption.values()));
            }
        }
        return kept;
    }

    /** The options, with a usual replication in place of one that a new keyspace lacks or cannot have. */
    List<Property> ofKeyspace(List<Property> written, boolean isNew) {
        List<Property> kept = new ArrayList<>();
        Map<String, String> replication = Map.of();
        boolean tried = false;
        for (Property property : written) {
            switch (name(property)) {
                case "durable_writes" -> kept.add(property);
                case "replication", "strategy_class" -> {
                    tried = true;
                    replication = property instanceof Property.Entries map ? replication(map.entries()) : replication;
                }
                default -> unknown(name(property), List.of("replication", "durable_writes"));
            }
        }
        if (replication.isEmpty() && isNew && tried) {
            Replication usual = DefaultKeyspace.usualReplication();
            String reading = "The keyspace's replication is read as " + SchemaCql.replication(usual) + ".";
            if (remarks.hasPlaceholder(Replication.OPTION)) {
                remarks.info(reading);
            } else {
                remarks.notPortable(reading);
            }
            replication = Map.of(
                    CLASS,
                    usual.strategy(),
                    Replication.FACTOR,
                    String.valueOf(usual.factors().get(Replication.FACTOR)));
        }
        kept.add(new Property.Entries(new Name(new Identifier("replication"), Span.NONE), replication, Span.NONE));
        return kept;
    }

    /** Empty if nothing can be made of it. */
    private Map<String, String> replication(Map<String, String> written) {
        String strategy = written.getOrDefault(CLASS, "").replaceFirst(".*\\.", "");
        if (Set.of("EverywhereStrategy", "SingleRegionStrategy", "OldNetworkTopologyStrategy", "LocalStrategy")
                .contains(strategy)) {
            remarks.leftOut(strategy + " for a user's keyspace");
            if (!strategy.startsWith("Old")) {
                vendors.keep(Replication.OPTION);
            }
            return Map.of();
        }
        if (written.values().stream().anyMatch(LegacyOptions::isPlaceholder)) {
            remarks.placeholder(Replication.OPTION);
            return Map.of();
        }
        Map<String, String> entries = new LinkedHashMap<>(written);
        if (strategy.isEmpty() && !entries.isEmpty()) {
            remarks.notPortable("Cassandra 5.0 needs a class of replication. It is read as " + BY_DATACENTER + ".");
            entries.put(CLASS, BY_DATACENTER);
        }
        entries.replaceAll((name, factor) -> {
            if (!factor.matches("[0-9]+/[0-9]+")) {
                return factor;
            }
            remarks.notPortable(
                    "Transient replication is off by default. All replicas in " + name + " are read as full ones.");
            vendors.keep(Replication.OPTION);
            return factor.substring(0, factor.indexOf('/'));
        });
        return entries;
    }

    private Property modern(TableOption option, Property property) {
        if (option == TableOption.CACHING && property instanceof Property.Scalar scalar) {
            remarks.notPortable("Cassandra 5.0 takes caching only as a map. It is rewritten as one.");
            return new Property.Entries(property.name(), caching(scalar.value()), property.span());
        }
        if (!(property instanceof Property.Entries map) || option.shape() != TableOption.Shape.MAP) {
            return property;
        }
        Map<String, String> entries = new LinkedHashMap<>();
        map.entries().forEach((name, value) -> {
            if (option == TableOption.COMPRESSION && RENAMED.containsKey(name)) {
                remarks.notPortable("Cassandra 5.0 has no compression option " + name + ". It is read as "
                        + RENAMED.get(name) + ".");
                entries.put(RENAMED.get(name), value);
            } else if (isPlaceholder(value)) {
                remarks.placeholder(name);
            } else if (REMOVED.contains(name)
                    && map.entries().getOrDefault(CLASS, "").endsWith(DATE_TIERED)) {
                // The note on the strategy covers its options.
                return;
            } else if (REMOVED.contains(name)
                    || (option == TableOption.COMPRESSION && name.equals("crc_check_chance"))) {
                remarks.leftOut(option + " option " + name);
            } else if (FOREIGN.contains(name) || (option == TableOption.CACHING && name.equals("enabled"))) {
                remarks.leftOut(option + " option " + name);
                vendors.keep(option.toString());
            } else {
                entries.put(name, value);
            }
        });
        return new Property.Entries(property.name(), withModernClass(option, entries), property.span());
    }

    private Map<String, String> withModernClass(TableOption option, Map<String, String> entries) {
        String className = entries.getOrDefault(CLASS, "none").replaceFirst(".*\\.", "");
        if (option == TableOption.COMPRESSION && className.isEmpty()) {
            remarks.notPortable("Cassandra 5.0 takes no empty compression class. It is read as 'enabled': 'false'.");
            return Map.of("enabled", "false");
        }
        if (entries.getOrDefault(CLASS, "").equals(BACKPORTED_TIME_WINDOW)) {
            remarks.notPortable("Cassandra 5.0 has its own " + className + ", which is used with the same options.");
            entries.put(CLASS, className);
        }
        Compaction.Strategy successor = switch (className) {
            case DATE_TIERED -> Compaction.Strategy.TIME_WINDOW;
            case "IncrementalCompactionStrategy" -> Compaction.Strategy.SIZE_TIERED;
            default -> null;
        };
        if (successor != null) {
            remarks.notPortable("Cassandra 5.0 has no " + className + ". It is read as " + successor
                    + ", with that strategy's defaults.");
            if (successor == Compaction.Strategy.SIZE_TIERED) {
                vendors.keep(option.toString());
            }
            return Compaction.of(successor).entries();
        }
        return entries;
    }

    private static Map<String, String> caching(String written) {
        Map<String, String> entries = new LinkedHashMap<>();
        JSON_ENTRY.matcher(written).results().forEach(entry -> entries.put(entry.group(1), entry.group(2)));
        if (!entries.isEmpty()) {
            return entries;
        }
        String level = written.toUpperCase(Locale.ROOT);
        entries.put("keys", level.equals("ALL") || level.equals("KEYS_ONLY") ? "ALL" : "NONE");
        entries.put("rows_per_partition", level.equals("ALL") || level.equals("ROWS_ONLY") ? "ALL" : "NONE");
        return entries;
    }

    /** The option, unless Cassandra 5.0 would refuse its value. The table arrives either way. */
    private Optional<Property> checked(TableOption option, Property property) {
        try {
            if (property instanceof Property.Entries map) {
                TableOptions.DEFAULT.with(option, map.entries());
            } else if (option != TableOption.EXTENSIONS) {
                TableOptions.DEFAULT.with(option, ((Property.Scalar) property).value());
            }
            return Optional.of(property);
        } catch (Refusal refusal) {
            Optional<Property> mended =
                    property instanceof Property.Entries map ? lessOneEntry(option, map, refusal) : Optional.empty();
            if (mended.isPresent()) {
                return mended;
            }
            String message = refusal.diagnostic().message() + " The option " + option + " is left out.";
            if (property instanceof Property.Scalar scalar && isPlaceholder(scalar.value())) {
                remarks.placeholder(option.toString());
            } else if (isForeignValue(option, property)) {
                remarks.notPortable(message);
                vendors.keep(option.toString());
            } else {
                remarks.refused(message);
            }
            return Optional.empty();
        }
    }

    /** One bad entry does not cost a table its strategy or its compressor. */
    private Optional<Property> lessOneEntry(TableOption option, Property.Entries map, Refusal refusal) {
        if (!map.entries().containsKey(CLASS) || map.entries().size() > MOST_ENTRIES) {
            return Optional.empty();
        }
        for (String name : map.entries().keySet()) {
            Map<String, String> rest = new LinkedHashMap<>(map.entries());
            rest.remove(name);
            if (!name.equals(CLASS) && isAccepted(option, rest)) {
                remarks.refused(
                        refusal.diagnostic().message() + " The " + option + " option " + name + " is left out.");
                return Optional.of(new Property.Entries(map.name(), rest, map.span()));
            }
        }
        return Optional.empty();
    }

    private static boolean isAccepted(TableOption option, Map<String, String> entries) {
        try {
            TableOptions.DEFAULT.with(option, entries);
            return true;
        } catch (Refusal refused) {
            return false;
        }
    }

    /** Whether the value is right somewhere else: a vendor's class, a named memtable, or ScyllaDB's cdc. */
    private static boolean isForeignValue(TableOption option, Property property) {
        if (property instanceof Property.Entries map) {
            return option.shape() != TableOption.Shape.MAP
                    || map.entries()
                            .getOrDefault(CLASS, "")
                            .matches(
                                    "(?!org\\.apache).*\\..*|.*(Encrypt|MemoryOnly|InMemory|NullCompaction|WithDicts|Dictionary|\\bTiered).*");
        }
        return option == TableOption.MEMTABLE;
    }

    private static boolean isPlaceholder(String value) {
        return value.matches(".*[${%<@].*");
    }

    private void unknown(String name, List<?> known) {
        if (REMOVED.contains(name)) {
            // The two come in a pair, and are one finding.
            remarks.leftOut("option "
                    + (name.endsWith("read_repair_chance")
                            ? "read_repair_chance or dclocal_read_repair_chance"
                            : name));
            return;
        }
        if (FOREIGN.contains(name)) {
            vendors.setAside(name);
            return;
        }
        // A name close to a real option's is a typo; any other may be a vendor's option that is not listed here.
        SpellingSuggestions.nearest(name, known)
                .ifPresentOrElse(
                        meant -> remarks.refused(
                                "There is no option " + name + ". Did you mean " + meant + "? It is left out."),
                        () -> vendors.setAside(name));
    }

    private static String name(Property property) {
        return property.name().identifier().text();
    }
}
