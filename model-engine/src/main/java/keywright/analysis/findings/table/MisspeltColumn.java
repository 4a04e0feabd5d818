package keywright.analysis.findings.table;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import keywright.analysis.findings.check.Severity;
import keywright.analysis.findings.check.TableFacts;
import keywright.analysis.findings.check.Thresholds;
import keywright.analysis.findings.check.Verdict;
import keywright.data.dataset.TableData;
import keywright.data.model.ColumnOwner;
import keywright.data.model.Entity;
import keywright.language.diagnostics.SpellingSuggestions;
import keywright.language.types.Identifier;

/**
 * An entity's identity or time names a column that its file lacks or, without a file, that no table has while this one has
 * a column of nearly that name. The forecast would take them for two columns.
 */
public final class MisspeltColumn implements TableCheck {
    /** Three slips would take updated_at for created_at. */
    private static final int MOST_SLIPS = 2;

    @Override
    public List<Verdict> judge(TableFacts facts, Thresholds limits) {
        return facts.entity().filter(entity -> !entity.proposed()).stream()
                .flatMap(entity -> Stream.concat(entity.identity().stream(), Stream.ofNullable(entity.time()))
                        .distinct()
                        .flatMap(column -> verdict(facts, entity, column).stream()))
                .toList();
    }

    private static Optional<Verdict> verdict(TableFacts facts, Entity entity, Identifier column) {
        List<Identifier> held = facts.feed().stream()
                .flatMap(feed -> facts.table().columns().stream()
                        .map(own -> feed.origin(own.name()).source()))
                .toList();
        if (held.contains(column)) {
            return Optional.empty();
        }
        Optional<TableData> file =
                facts.analysis().flatMap(analysis -> analysis.source().data()).filter(data -> entity.sample() != null);
        if (file.isPresent()) {
            return file.get().hasRecordColumn(column)
                    ? Optional.empty()
                    : Optional.of(verdict(
                            entity, column, "its file lacks", SpellingSuggestions.nearest(column.toString(), held)));
        }
        if (isDescribed(facts, entity, column)
                || facts.keyspace().knownColumns().contains(column)) {
            return Optional.empty();
        }
        List<Identifier> others = held.stream()
                .filter(name ->
                        !facts.forecaster().input().model().columnsOf(entity).contains(name)
                                || entity.attribute(name).isPresent())
                .toList();
        return SpellingSuggestions.nearest(column.toString(), others, MOST_SLIPS)
                .map(meant -> verdict(
                        entity, column, "no table of " + facts.keyspace().name() + " has", Optional.of(meant)));
    }

    /** Whether the model names the column a second time, as an attribute or as a parent's identity. */
    private static boolean isDescribed(TableFacts facts, Entity entity, Identifier column) {
        return entity.attribute(column).isPresent()
                || ColumnOwner.chain(facts.forecaster().input().model(), entity, column)
                                .size()
                        > 1;
    }

    private static Verdict verdict(Entity entity, Identifier column, String lacking, Optional<String> meant) {
        String role = entity.identity().contains(column) ? "identity" : "time";
        return new Verdict(
                        Severity.WARNING,
                        "Unknown column " + column + " in the " + role + " of " + entity.name(),
                        "The " + role + " of " + entity.name() + " names " + column + ", which " + lacking + ".",
                        meant.map(name -> "Did you mean " + name + "?").orElse("Name a column that the records have."))
                .asShared();
    }
}
