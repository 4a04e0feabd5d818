package keywright.design.edits;

import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import keywright.design.project.CanvasElement;
import keywright.design.project.Edit;
import keywright.design.project.Position;
import keywright.design.project.Project;
import keywright.design.project.TableGroup;
import keywright.language.cql.Cql;
import keywright.language.diagnostics.Refusal;
import keywright.language.schema.Mask;
import keywright.language.schema.Table;
import keywright.language.schema.TableOption;
import keywright.language.types.CqlType;
import keywright.language.types.Identifier;
import keywright.language.types.UserType;

/** Picks edits such as a user might make, legal or not. */
final class RandomEdits {
    private static final List<String> NAMES =
            List.of("a", "b", "c", "d", "e", "Mixed", "select", "价格", "it's", "say \"hi\"", "");
    private static final List<String> TYPES = List.of(
            "text",
            "int",
            "timestamp",
            "uuid",
            "date",
            "counter",
            "duration",
            "set<int>",
            "frozen<map<text, int>>",
            "tuple<int, text>",
            "vector<float, 3>");

    private final SplittableRandom random;

    RandomEdits(long seed) {
        random = new SplittableRandom(seed);
    }

    /** May throw a {@link Refusal}, as the edit itself may. */
    Edit next(Project project) {
        List<Table> tables = project.schema().tables().stream()
                .filter(table -> !table.columns().isEmpty())
                .toList();
        if (tables.isEmpty()) {
            Identifier keyspace = KeyspaceDesign.firstName(project.schema());
            return KeyspaceDesign.ensuring(keyspace, TableDesign.add(keyspace, TableTemplate.TIME_SERIES));
        }
        Table table = pick(tables);
        return random.nextBoolean() ? ofColumn(project, table) : ofElement(project, table);
    }

    private Edit ofColumn(Project project, Table table) {
        ColumnAddress column =
                new ColumnAddress(table.id(), pick(table.columns()).id());
        ColumnSlot slot = new ColumnSlot(pick(List.of(KeyZone.values())), random.nextInt(4));
        return switch (random.nextInt(13)) {
            case 0 -> ColumnDesign.add(table.id(), type(project), slot);
            case 1 -> ColumnDesign.move(column, slot);
            case 2 -> ColumnDesign.step(column, random.nextBoolean() ? 1 : -1);
            case 3 -> ColumnDesign.flip(column);
            case 4, 5 -> ColumnDesign.rename(column, name());
            case 6 -> ColumnDesign.retype(column, Cql.parseType(pick(TYPES), null));
            case 7 -> ColumnDesign.setStatic(column, random.nextBoolean());
            case 8 -> ColumnDesign.addIndex(column);
            case 9 -> ColumnDesign.copy(column, pick(project.schema().tables()).id(), slot);
            case 10 -> ColumnDesign.setMask(column, new Mask(new Identifier("mask_default"), true, List.of()));
            case 11 -> new SelectedParts(List.of(), List.of(column)).removal();
            default ->
                ColumnDesign.addDerived(
                        table.id(),
                        pick(List.of(DerivedColumn.values()))
                                .sizesFor(project, table.id())
                                .stepped(0),
                        slot);
        };
    }

    private Edit ofElement(Project project, Table table) {
        Identifier keyspace = pick(project.schema().keyspaces()).name();
        CanvasElement element = pick(SelectedParts.added(Project.EMPTY, project).elements());
        SelectedParts some = new SelectedParts(List.of(element), List.of());
        return switch (random.nextInt(16)) {
            case 0 -> KeyspaceDesign.add();
            case 1 -> KeyspaceDesign.rename(keyspace, name());
            case 2 -> LayoutDesign.at(position(), TableDesign.add(keyspace, pick(List.of(TableTemplate.values()))));
            case 3 -> TableDesign.rename(table.id(), name());
            case 4 -> TableDesign.move(some, keyspace);
            case 5 -> TableDesign.setOptions(table.id(), options -> options.with(TableOption.COMMENT, "it's\n-- so"));
            case 6 -> ViewDesign.add(table.id());
            case 7 -> TypeDesign.add(keyspace);
            case 8 ->
                element instanceof CanvasElement.OfType type
                        ? TypeDesign.rename(type, name())
                        : QueryDesign.add(table.id());
            case 9 ->
                element instanceof CanvasElement.OfType type
                        ? TypeDesign.addField(type, Cql.parseType(pick(TYPES), null))
                        : QueryDesign.add(table.id());
            case 10 -> new CopiedParts(project, some).paste("Paste", random.nextBoolean() ? keyspace : null, null);
            case 11 -> some.removal();
            case 12 ->
                GroupDesign.put("Group", List.of(table.id()), new TableGroup(name().text(), random.nextBoolean()));
            case 13 -> LayoutDesign.showKeysOnly(random.nextBoolean());
            default -> LayoutDesign.move("Move", Map.of(element, position()));
        };
    }

    private CqlType type(Project project) {
        List<UserType> own = pick(project.schema().keyspaces()).types();
        return own.isEmpty() || random.nextBoolean()
                ? Cql.parseType(pick(TYPES), null)
                : pick(own).freeze();
    }

    private Identifier name() {
        return new Identifier(pick(NAMES));
    }

    private Position position() {
        return new Position(random.nextInt(-500, 500), random.nextInt(-500, 500));
    }

    private <T> T pick(List<T> choices) {
        return choices.get(random.nextInt(choices.size()));
    }
}
