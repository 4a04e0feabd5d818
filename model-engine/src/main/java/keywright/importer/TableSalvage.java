package keywright.importer;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import keywright.cql.Cql;
import keywright.cql.Parsed;
import keywright.cql.Scope;
import keywright.cql.TypeResolver;
import keywright.cql.tree.ColumnDefinition;
import keywright.cql.tree.Property;
import keywright.cql.tree.SchemaChange.CreateTable;
import keywright.cql.tree.TableProperties;
import keywright.ddl.Ddl;
import keywright.ddl.Keys;
import keywright.diagnostics.Refusal;
import keywright.schema.Column;
import keywright.schema.Direction;
import keywright.schema.Ids;
import keywright.schema.Keyspace;
import keywright.schema.PrimaryKey;
import keywright.schema.Schema;
import keywright.schema.Table;
import keywright.schema.TableEdits;
import keywright.schema.TableOption;
import keywright.schema.TableProblems;
import keywright.types.CqlType;
import keywright.types.Identifier;
import keywright.types.NativeType;

/**
 * Makes what it can of a CREATE TABLE that no server would run. The table keeps its key if that could be read. If it has
 * become legal by losing something, its comment says what, since the notes of an import are not kept.
 */
final class TableSalvage {
    /** Of one definition. Each start of it is parsed, so a longer one is not read to its end. */
    private static final int MOST_WORDS = 60;

    private static final int QUOTED_WORDS = 8;

    private final Ids ids;
    private final List<String> losses = new ArrayList<>();
    private final Set<Identifier> untyped = new HashSet<>();

    /** The schema with the table, and a sentence on how it arrived. */
    record Salvaged(Schema schema, Table table, String remark) {}

    TableSalvage(Ids ids) {
        this.ids = ids;
    }

    /** What can be read of a malformed statement, if it is a CREATE TABLE. */
    Optional<CreateTable> read(String text) {
        Words words = new Words(text);
        int open = words.find("(");
        if (open < 0 || !(words.has(0, "CREATE", "TABLE") || words.has(0, "CREATE", "COLUMNFAMILY"))) {
            return Optional.empty();
        }
        List<String> definitions = new ArrayList<>();
        for (Words.Range definition : words.splitBackwards(words.inside(open), ",")) {
            readableStart(words, definition).ifPresent(start -> definitions.add(0, start));
        }
        String table = words.text(new Words.Range(0, open)) + " (" + String.join(", ", definitions) + ") ";
        Words.Range options = words.from(Math.min(words.after(open), words.size()));
        return parse(table + words.text(options)).or(() -> {
            losses.add("its options");
            return parse(table);
        });
    }

    private Optional<String> readableStart(Words words, Words.Range definition) {
        int longest = 0;
        for (int to = definition.from() + 1; to <= Math.min(definition.to(), definition.from() + MOST_WORDS); to++) {
            if (parse("CREATE TABLE t (" + words.text(new Words.Range(definition.from(), to)) + ")")
                    .isPresent()) {
                longest = to - definition.from();
            }
        }
        int end = definition.from() + longest;
        if (end < definition.to()) {
            losses.add(0, "'" + words.text(new Words.Range(end, Math.min(definition.to(), end + QUOTED_WORDS))) + "'");
        }
        return longest == 0 ? Optional.empty() : Optional.of(words.text(new Words.Range(definition.from(), end)));
    }

    private static Optional<CreateTable> parse(String text) {
        return Cql.parse(text).iterator().next() instanceof Parsed.Valid valid
                        && valid.statement() instanceof CreateTable create
                ? Optional.of(create)
                : Optional.empty();
    }

    /** Empty if not even a table of that name can be added, as when there is one already. */
    Optional<Salvaged> add(CreateTable create, Supplier<Scope> withKeyspace) {
        try {
            Scope scope = withKeyspace.get();
            Schema schema = Ddl.apply(stub(create), scope, ids, 0).schema();
            Table stub = new Scope(schema, scope.current()).table(create.name());
            Table draft = stub.withKey(PrimaryKey.NONE).withColumns(columns(create, schema.keyspaceOf(stub)));
            Table keyed = keyed(draft, create).filter(this::knowsKeyTypes).orElse(draft);
            if (keyed.isDraft() && !create.keys().isEmpty()) {
                losses.add("its key");
            }
            boolean legal = !keyed.isDraft() && TableProblems.ofStructure(keyed).isEmpty();
            String lost = losses.isEmpty() ? "" : " Left out: " + String.join("; ", losses) + ".";
            Table table = legal ? commented(keyed, "Unfinished: its definition had a mistake." + lost) : keyed;
            String remark =
                    (legal ? "The table arrives unfinished, as its comment says." : "The table arrives as a draft.")
                            + lost;
            return Optional.of(new Salvaged(TableEdits.change(schema, table.id(), old -> table), table, remark));
        } catch (Refusal hopeless) {
            return Optional.empty();
        }
    }

    private boolean knowsKeyTypes(Table table) {
        return table.keyColumns().stream().map(Column::name).noneMatch(untyped::contains);
    }

    private static Table commented(Table table, String remark) {
        String comment = (table.options().comment() + " " + remark).strip();
        return table.withOptions(table.options().with(TableOption.COMMENT, comment));
    }

    /** A legal table with the statement's name and options. */
    private static CreateTable stub(CreateTable create) {
        CreateTable plain = parse("CREATE TABLE t (k int PRIMARY KEY)").orElseThrow();
        List<Property> options =
                new LegacyOptions(new Remarks()).ofTable(create.properties().options());
        return new CreateTable(
                create.name(),
                false,
                plain.columns(),
                plain.keys(),
                new TableProperties(options, List.of(), false),
                create.span());
    }

    private List<Column> columns(CreateTable create, Keyspace keyspace) {
        Map<Identifier, Column> columns = new LinkedHashMap<>();
        for (ColumnDefinition definition : create.columns()) {
            Identifier name = definition.name().identifier();
            if (name.text().isEmpty() || columns.containsKey(name)) {
                losses.add("the extra column " + name);
                continue;
            }
            columns.put(name, new Column(ids.nextColumn(), name, type(definition, keyspace), definition.isStatic()));
            if (definition.mask() != null) {
                losses.add("the mask of " + name);
            }
        }
        return List.copyOf(columns.values());
    }

    private CqlType type(ColumnDefinition definition, Keyspace keyspace) {
        try {
            return TypeResolver.resolve(definition.type(), keyspace);
        } catch (Refusal unknown) {
            losses.add("the type of " + definition.name() + " (it is a blob for now)");
            untyped.add(definition.name().identifier());
            return NativeType.BLOB;
        }
    }

    private static Optional<Table> keyed(Table draft, CreateTable create) {
        if (create.keys().size() != 1) {
            return Optional.empty();
        }
        try {
            return Optional.of(Keys.keyed(
                    draft, create.keys().get(0), create.properties().clusteringOrder(), column -> Direction.ASC));
        } catch (Refusal illegal) {
            return Optional.empty();
        }
    }
}
