package keywright.text.assist;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import keywright.language.cql.NameResolver;
import keywright.language.cql.grammar.CqlParser;
import keywright.language.expression.function.NativeFunction;
import keywright.language.schema.Column;
import keywright.language.schema.Keyspace;
import keywright.language.schema.Table;
import keywright.language.schema.TableOption;
import keywright.language.types.Identifier;
import keywright.language.types.NativeType;
import keywright.language.types.UserType;

/** Completes words from the grammar and the schema. Names come before keywords, and key columns before the others. */
public final class Completer {
    private static final Set<String> TYPE_WORDS = Set.of("FROZEN", "LIST", "MAP", "SET", "TUPLE", "VECTOR");
    private static final List<String> COMMON_KEYWORDS =
            List.of("SELECT", "FROM", "WHERE", "AND", "INSERT INTO", "UPDATE", "DELETE", "CREATE", "TABLE", "LIMIT");

    private final NameResolver scope;

    /** A completer for scripts that begin in the scope's keyspace. */
    public Completer(NameResolver scope) {
        this.scope = scope;
    }

    /** The words that may stand at an offset, and that begin with what is typed there or, failing that, contain it. */
    public Completions complete(String script, int offset) {
        Caret caret = new Caret(script, offset);
        if (caret.isInText()) {
            return Completions.NONE;
        }
        String typed = plain(caret.typed());
        List<Suggestion> possible = possible(caret);
        Stream<Suggestion> beginning =
                possible.stream().filter(word -> plain(word.text()).startsWith(typed));
        Stream<Suggestion> holding = possible.stream().filter(word -> hasPartBeginning(word.text(), typed));
        return new Completions(
                caret.wordStart(),
                caret.wordEnd(),
                Stream.concat(beginning, holding).distinct().toList());
    }

    /**
     * Whether a later word of the name starts with the typed text, as {@code ten} does in {@code
     * audit.events_by_tenant}.
     */
    private static boolean hasPartBeginning(String name, String typed) {
        return plain(name).contains("." + typed) || plain(name).contains("_" + typed);
    }

    private static String plain(String word) {
        return word.replace("\"", "").toLowerCase(Locale.ROOT);
    }

    /** All that may stand at the caret, whatever is typed there. */
    List<Suggestion> possible(Caret caret) {
        ExpectedTokens expected = ExpectedTokens.after(caret.beginning());
        Optional<Identifier> qualifier = caret.qualifier();
        if (qualifier.isPresent()) {
            List<Suggestion> members = new ArrayList<>();
            scope.schema().keyspace(qualifier.get()).ifPresent(keyspace -> members.addAll(members(keyspace, expected)));
            table(caret)
                    .flatMap(table -> table.column(qualifier.get()))
                    .ifPresent(column -> members.addAll(fields(column)));
            return members;
        }
        List<Suggestion> words = new ArrayList<>();
        if (expected.allowsColumn()) {
            words.addAll(table(caret).map(Completer::columns).orElseGet(() -> definedColumns(caret)));
        }
        words.addAll(builtInTypes(expected));
        words.addAll(schemaNames(caret, expected));
        words.addAll(options(caret, expected));
        words.addAll(keywords(expected));
        if (expected.allows(CqlParser.RULE_functionName)) {
            Arrays.stream(NativeFunction.values())
                    .forEach(function -> words.add(new Suggestion(function.toString(), "function")));
        }
        return words;
    }

    private Optional<Identifier> currentKeyspace(Caret caret) {
        return caret.usedKeyspace().or(() -> Optional.ofNullable(scope.current()));
    }

    private Optional<Table> table(Caret caret) {
        return caret.table()
                .flatMap(written -> Optional.ofNullable(written.keyspace())
                        .or(() -> currentKeyspace(caret))
                        .flatMap(scope.schema()::keyspace)
                        .flatMap(keyspace -> keyspace.table(written.name())));
    }

    private static List<Suggestion> columns(Table table) {
        List<Suggestion> columns = new ArrayList<>();
        table.partitionKey().forEach(column -> columns.add(column(column, "partition key, ")));
        table.clusteringColumns().forEach(column -> columns.add(column(column, "clustering, ")));
        table.valueColumns()
                .forEach(column ->
                        columns.add(column(column, table.indexesOn(column.id()).isEmpty() ? "" : "indexed, ")));
        return columns;
    }

    private static Suggestion column(Column column, String role) {
        return new Suggestion(column.name().toString(), role + column.type());
    }

    private static List<Suggestion> definedColumns(Caret caret) {
        return named(caret.definedColumns().stream(), "column");
    }

    private static List<Suggestion> fields(Column column) {
        if (!(column.type() instanceof UserType type)) {
            return List.of();
        }
        return type.fields().stream()
                .map(field ->
                        new Suggestion(field.name().toString(), field.type().toString()))
                .toList();
    }

    /** What the current keyspace holds, then what the others hold under their full names, then the keyspaces. */
    private List<Suggestion> schemaNames(Caret caret, ExpectedTokens expected) {
        List<Suggestion> here = new ArrayList<>();
        List<Suggestion> elsewhere = new ArrayList<>();
        Optional<Identifier> current = currentKeyspace(caret);
        for (Keyspace keyspace : scope.schema().keyspaces()) {
            for (Suggestion member : members(keyspace, expected)) {
                if (current.equals(Optional.of(keyspace.name()))) {
                    here.add(member);
                } else {
                    elsewhere.add(new Suggestion(keyspace.name() + "." + member.text(), member.detail()));
                }
            }
        }
        here.addAll(elsewhere);
        if (expected.allows(CqlParser.RULE_keyspaceName)) {
            here.addAll(named(scope.schema().keyspaces().stream().map(Keyspace::name), "keyspace"));
        }
        return here;
    }

    private static List<Suggestion> members(Keyspace keyspace, ExpectedTokens expected) {
        List<Suggestion> members = new ArrayList<>();
        for (Table table : keyspace.tables()) {
            if (expected.allows(CqlParser.RULE_tableName)) {
                members.add(new Suggestion(table.name().toString(), table.isView() ? "view" : "table"));
            }
            if (expected.allows(CqlParser.RULE_indexName)) {
                members.addAll(named(table.indexes().stream().map(index -> index.name()), "index"));
            }
        }
        if (expected.allowsType()) {
            members.addAll(named(keyspace.types().stream().map(UserType::name), "user type"));
        }
        return members;
    }

    private static List<Suggestion> builtInTypes(ExpectedTokens expected) {
        if (!expected.allowsType()) {
            return List.of();
        }
        Stream<String> compound = TYPE_WORDS.stream().sorted().map(word -> word.toLowerCase(Locale.ROOT));
        return named(Stream.concat(Arrays.stream(NativeType.values()), compound), "type");
    }

    private static List<Suggestion> options(Caret caret, ExpectedTokens expected) {
        if (!expected.allows(CqlParser.RULE_optionName)) {
            return List.of();
        }
        return caret.beginning().get(1).getType() == CqlParser.KEYSPACE
                ? named(Stream.of("replication", "durable_writes"), "option")
                : named(Arrays.stream(TableOption.values()), "option");
    }

    private static List<Suggestion> keywords(ExpectedTokens expected) {
        return expected.keywords().stream()
                .filter(word -> !(TYPE_WORDS.contains(word) && expected.allows(CqlParser.RULE_typeName)))
                .sorted(Comparator.comparing(word -> !COMMON_KEYWORDS.contains(word)))
                .map(Suggestion::keyword)
                .toList();
    }

    private static List<Suggestion> named(Stream<?> names, String detail) {
        return names.map(name -> new Suggestion(name.toString(), detail)).toList();
    }
}
