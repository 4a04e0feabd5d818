package keywright.text.importer;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import keywright.language.cql.Cql;
import keywright.language.cql.NameResolver;
import keywright.language.cql.ParsedStatement;
import keywright.language.cql.TypeResolver;
import keywright.language.cql.tree.ColumnDefinition;
import keywright.language.cql.tree.Property;
import keywright.language.cql.tree.SchemaChange.CreateTable;
import keywright.language.cql.tree.TableProperties;
import keywright.language.ddl.Ddl;
import keywright.language.ddl.KeyClauses;
import keywright.language.diagnostics.Refusal;
import keywright.language.schema.Column;
import keywright.language.schema.Direction;
import keywright.language.schema.Ids;
import keywright.language.schema.Keyspace;
import keywright.language.schema.PrimaryKey;
import keywright.language.schema.Schema;
import keywright.language.schema.Table;
import keywright.language.schema.TableEdits;
import keywright.language.schema.TableOption;
import keywright.language.schema.TableProblems;
import keywright.language.types.CqlType;
import keywright.language.types.Identifier;
import keywright.language.types.NativeType;

/**
 * Recovers as much as possible from a CREATE TABLE that no server would run. The table keeps its key if that could be
 * read. If something had to be dropped to make it legal, its comment says what, since the notes of an import are not
 * saved.
 */
final class TableRecovery {
    /** The most tokens read of one column definition. Every prefix of it is parsed, which takes quadratic time. */
    private static final int MOST_WORDS = 60;

    private static final int QUOTED_WORDS = 8;

    private final Ids ids;
    private final String statement;
    private final VendorClauses vendors;
    private final List<String> losses = new ArrayList<>();
    private final Set<Identifier> untyped = new HashSet<>();
    private boolean isKeyInDoubt;

    /** The schema with the table, and a sentence on how it arrived. */
    record Salvaged(Schema schema, Table table, String remark) {}

    TableRecovery(Ids ids, String statement) {
        this.ids = ids;
        this.statement = statement;
        vendors = new VendorClauses(statement, new NoteCollector());
    }

    /** What can be read of a malformed statement, if it is a CREATE TABLE. */
    Optional<CreateTable> read(NameResolver scope) {
        EditableTokens written = new EditableTokens(statement);
        if (!written.has(0, "CREATE", "TABLE") && !written.has(0, "CREATE", "COLUMNFAMILY")) {
            return Optional.empty();
        }
        EditableTokens words = Dialects.rewrittenWords(statement, scope, new NoteCollector(), vendors);
        int open = words.find("(");
        if (open < 0) {
            return Optional.empty();
        }
        List<String> definitions = new ArrayList<>();
        for (EditableTokens.Range definition : words.splitBackwards(words.inside(open), ",")) {
            readableStart(words, definition).ifPresent(start -> definitions.add(0, start));
        }
        String table = words.text(new EditableTokens.Range(0, open)) + " (" + String.join(", ", definitions) + ") ";
        EditableTokens.Range options = words.from(Math.min(words.after(open), words.size()));
        return parse(table + words.text(options)).or(() -> {
            losses.add("its options");
            return parse(table);
        });
    }

    private Optional<String> readableStart(EditableTokens words, EditableTokens.Range definition) {
        int longest = 0;
        for (int to = definition.from() + 1; to <= Math.min(definition.to(), definition.from() + MOST_WORDS); to++) {
            if (parse("CREATE TABLE t (" + words.text(new EditableTokens.Range(definition.from(), to)) + ")")
                    .isPresent()) {
                longest = to - definition.from();
            }
        }
        int end = definition.from() + longest;
        if (end < definition.to()) {
            // What cannot be read in or after a key's clause may be a part of the key.
            int key = words.find(words.inside(words.find("(")), "PRIMARY", "KEY", "(");
            isKeyInDoubt |= key >= 0 && key < definition.to();
            losses.add(
                    0,
                    "'" + words.text(new EditableTokens.Range(end, Math.min(definition.to(), end + QUOTED_WORDS)))
                            + "'");
        }
        return longest == 0
                ? Optional.empty()
                : Optional.of(words.text(new EditableTokens.Range(definition.from(), end)));
    }

    private static Optional<CreateTable> parse(String text) {
        return Cql.parse(text).iterator().next() instanceof ParsedStatement.Valid valid
                        && valid.statement() instanceof CreateTable create
                ? Optional.of(create)
                : Optional.empty();
    }

    /** Empty if not even a table of that name can be added, as when there is one already. */
    Optional<Salvaged> add(CreateTable create, Supplier<NameResolver> withKeyspace) {
        try {
            NameResolver scope = withKeyspace.get();
            Schema schema = Ddl.apply(stub(create), scope, ids, 0).schema();
            Table stub = new NameResolver(schema, scope.current()).table(create.name());
            Table draft = stub.withKey(PrimaryKey.NONE).withColumns(columns(create, schema.keyspaceOf(stub)));
            Table keyed =
                    vendors.applyTo(keyed(draft, create).filter(this::knowsKey).orElse(draft));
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

    private boolean knowsKey(Table table) {
        return !isKeyInDoubt && table.keyColumns().stream().map(Column::name).noneMatch(untyped::contains);
    }

    private static Table commented(Table table, String remark) {
        String comment = (table.options().comment() + " " + remark).strip();
        return table.withOptions(table.options().with(TableOption.COMMENT, comment));
    }

    /** A legal table with the statement's name and options. */
    private CreateTable stub(CreateTable create) {
        CreateTable plain = parse("CREATE TABLE t (k int PRIMARY KEY)").orElseThrow();
        List<Property> options = new LegacyOptions(new NoteCollector(), vendors)
                .ofTable(create.properties().options());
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
            return Optional.of(KeyClauses.keyed(
                    draft, create.keys().get(0), create.properties().clusteringOrder(), column -> Direction.ASC));
        } catch (Refusal illegal) {
            return Optional.empty();
        }
    }
}
