package keywright.analysis.findings.workload;

import static java.util.stream.Collectors.toSet;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import keywright.engine.plan.ClusteringRestrictions;
import keywright.engine.plan.ComparedValues;
import keywright.engine.plan.PartitionKeyRestrictions;
import keywright.engine.plan.Restriction;
import keywright.engine.plan.WritePlan;
import keywright.language.expression.CompiledTerm;
import keywright.language.schema.Column;
import keywright.language.schema.ColumnId;
import keywright.storage.Bytes;

/**
 * What a statement's text says of the rows that it reaches.
 *
 * @param literals the key columns whose values are written out; any other may have any value
 */
public record KeyPattern(Map<ColumnId, Bytes> literals) {
    /** A column whose IN would give more patterns than this counts as bound. */
    private static final int MOST_PATTERNS = 100;

    /** One for each combination of the values that IN lists. */
    public static List<KeyPattern> of(PartitionKeyRestrictions partitions, ClusteringRestrictions rows) {
        List<KeyPattern> patterns = List.of(new KeyPattern(Map.of()));
        for (Restriction restriction :
                Stream.concat(partitions.key().stream(), rows.prefix().stream()).toList()) {
            List<Bytes> values = literalsOf(restriction);
            if (!values.isEmpty() && (long) values.size() * patterns.size() <= MOST_PATTERNS) {
                patterns = patterns.stream()
                        .flatMap(pattern -> values.stream()
                                .map(value -> pattern.with(restriction.column().id(), value)))
                        .toList();
            }
        }
        return patterns;
    }

    public static List<KeyPattern> of(WritePlan write) {
        return of(write.partitions(), write.rows());
    }

    /** The values that a test of one column is given, if all are written out; otherwise none. */
    public static List<Bytes> literalsOf(Restriction restriction) {
        if (restriction.isTuple()
                || !(restriction.candidates() instanceof ComparedValues.Listed listed)
                || !listed.values().stream().allMatch(CompiledTerm::isConstant)) {
            return List.of();
        }
        return listed.values().stream()
                .map(CompiledTerm::constant)
                .filter(Objects::nonNull)
                .toList();
    }

    public boolean spellsOut(List<Column> columns) {
        return columns.stream().map(Column::id).allMatch(literals::containsKey);
    }

    public KeyPattern only(List<Column> columns) {
        return only(columns.stream().map(Column::id).collect(toSet()));
    }

    KeyPattern only(Set<ColumnId> columns) {
        Map<ColumnId, Bytes> kept = new HashMap<>(literals);
        kept.keySet().retainAll(columns);
        return new KeyPattern(Map.copyOf(kept));
    }

    private KeyPattern with(ColumnId column, Bytes value) {
        Map<ColumnId, Bytes> more = new HashMap<>(literals);
        more.put(column, value);
        return new KeyPattern(Map.copyOf(more));
    }
}
