package keywright.app.cli;

import static java.util.stream.Collectors.joining;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import keywright.data.dataset.Origin;
import keywright.data.dataset.Records;
import keywright.data.model.ApplicationModel;
import keywright.data.model.ColumnOwner;
import keywright.data.model.Entity;
import keywright.data.model.Fact;
import keywright.data.model.FactKey;
import keywright.data.model.Quantity;
import keywright.design.project.Project;
import keywright.language.diagnostics.ErrorCode;
import keywright.language.diagnostics.Refusal;
import keywright.language.schema.Column;
import keywright.language.schema.Table;
import keywright.language.types.Identifier;
import keywright.storage.records.ColumnNames;

/** One {@code --count COLUMN=N}. */
record CountOption(String column, Fact count) {
    static CountOption parse(String text) {
        int sign = text.lastIndexOf('=');
        if (sign <= 0) {
            throw new Refusal(
                    ErrorCode.INVALID_INPUT, "--count " + text + " names no column.", "Write it as --count user=5M.");
        }
        return new CountOption(text.substring(0, sign).strip(), Quantity.VALUES.parse(text.substring(sign + 1)));
    }

    /** States the count of the entity that the column identifies, or else the column's number of values. */
    Project applyTo(Project project) {
        Set<FactKey> keys = new LinkedHashSet<>();
        for (Table table : project.schema().tables()) {
            project.feed(table.id())
                    .ifPresent(feed -> table.columns().stream()
                            .map(Column::name)
                            .filter(name -> feed.origin(name) instanceof Origin.Copy)
                            .filter(name ->
                                    isNamed(name) || isNamed(feed.origin(name).source()))
                            .forEach(name -> keys.add(keyOf(
                                    project.model(),
                                    feed.entity(),
                                    feed.origin(name).source()))));
        }
        if (keys.isEmpty()) {
            project.entities()
                    .forEach(entity -> columnsOfFile(entity).stream()
                            .filter(this::isNamed)
                            .forEach(name -> keys.add(keyOf(project.model(), entity.name(), name))));
        }
        if (keys.isEmpty()) {
            throw unknown(project);
        }
        ApplicationModel model = project.model();
        for (FactKey key : keys) {
            model = model.with(key, count);
        }
        return project.withEntities(model.entities());
    }

    private boolean isNamed(Identifier name) {
        return name.text().equalsIgnoreCase(column) || name.text().equals(ColumnNames.plain(column));
    }

    private static FactKey keyOf(ApplicationModel model, String entity, Identifier source) {
        List<ColumnOwner> chain = ColumnOwner.chain(model, model.existing(entity), source);
        ColumnOwner last = chain.get(chain.size() - 1);
        Entity owner = last.entity();
        return owner.identity().equals(List.of(last.column()))
                ? FactKey.of(owner, Quantity.COUNT)
                : FactKey.of(owner, last.column(), Quantity.VALUES);
    }

    /** Those that no table has too. */
    private static List<Identifier> columnsOfFile(Entity entity) {
        return entity.file() == null ? List.of() : Records.preview(entity, 1).names();
    }

    private Refusal unknown(Project project) {
        String columns = Stream.concat(
                        project.schema().tables().stream()
                                .flatMap(table -> table.columns().stream())
                                .map(Column::name),
                        project.entities().stream().flatMap(entity -> columnsOfFile(entity).stream()))
                .map(Identifier::text)
                .distinct()
                .limit(30)
                .collect(joining(", "));
        return new Refusal(
                ErrorCode.UNKNOWN_COLUMN,
                "--count names " + column + ", which is no column of a table or a file.",
                "Choose from " + columns + ".");
    }
}
