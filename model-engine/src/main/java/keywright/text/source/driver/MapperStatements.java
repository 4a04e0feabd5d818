package keywright.text.source.driver;

import static keywright.text.source.driver.MappedClasses.constant;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import keywright.text.source.driver.StatementClauses.Verb;
import keywright.text.source.evaluation.Gap;
import keywright.text.source.syntax.SourceExpression;
import keywright.text.source.syntax.SourceFile;

/** Writes the statements that the driver's mapper and Spring Data send for a file's annotations and calls. */
public final class MapperStatements {
    private static final Pattern REPOSITORY = Pattern.compile("\\b([A-Z]\\w*Repo(?:sitory)?)\\s++(\\w++)\\s*+[;,)]");
    private static final List<String> INHERITED =
            List.of("save", "saveAll", "insert", "findById", "existsById", "findAll", "count", "delete", "deleteById");

    private final MappedClasses classes;
    private final SourceFile file;

    public MapperStatements(MappedClasses classes, SourceFile file) {
        this.classes = classes;
        this.file = file;
    }

    /** The tables that the file's mapped classes imply. */
    public List<WrittenStatement> definitions() {
        return classes.in(file).stream()
                .flatMap(type -> classes.of(type).stream())
                .flatMap(mapped -> mapped.definitions().stream().map(cql -> at(mapped.declaration(), cql)))
                .toList();
    }

    public List<WrittenStatement> readsAndWrites() {
        List<WrittenStatement> statements = new ArrayList<>();
        for (JavaDeclaration type : classes.in(file)) {
            Optional<MappedClass> stored = storedBy(type);
            for (JavaDeclaration method :
                    type.has("Dao") || stored.isPresent() ? type.methods() : List.<JavaDeclaration>of()) {
                (stored.isPresent() ? ofRepository(method, stored.get()) : ofDao(method))
                        .ifPresent(cql -> statements.add(at(method, cql)));
            }
        }
        if (file.text().contains(".driver.mapping")) {
            addMapperCalls(statements);
        }
        REPOSITORY
                .matcher(file.text())
                .results()
                .map(field -> List.of(field.group(1), field.group(2)))
                .distinct()
                .forEach(field -> classes.declaration(file, field.get(0))
                        .flatMap(this::storedBy)
                        .ifPresent(entity -> addRepositoryCalls(field.get(1), entity, statements)));
        return statements;
    }

    private Optional<MappedClass> storedBy(JavaDeclaration repository) {
        List<String> supertypes = repository.supertypes();
        return repository.words().contains("interface")
                        && supertypes.stream().anyMatch(name -> name.endsWith("Repository"))
                ? classes.find(repository.file(), supertypes)
                : Optional.empty();
    }

    private Optional<String> ofRepository(JavaDeclaration method, MappedClass entity) {
        boolean allowsFiltering = method.has("AllowFiltering")
                || constant(method, "Query", "allowFiltering").equals("true");
        if (method.words().contains("default")) {
            return Optional.empty();
        }
        return Stream.of("Query", "CountQuery", "ExistsQuery")
                .flatMap(annotation -> classes.attribute(method, annotation, "value").stream())
                .findFirst()
                .or(() -> DerivedQuery.inherited(method.name(), entity))
                .or(() -> DerivedQuery.of(method.name(), entity, allowsFiltering));
    }

    private void addRepositoryCalls(String repository, MappedClass entity, List<WrittenStatement> statements) {
        INHERITED.stream()
                .flatMap(method -> file.outline().references(method).stream())
                .filter(call -> call.receiver().text().equals(repository))
                .forEach(call ->
                        DerivedQuery.inherited(call.text(), entity).ifPresent(cql -> statements.add(at(call, cql))));
    }

    private void addMapperCalls(List<WrittenStatement> statements) {
        addMapperCalls("save", Verb.INSERT, statements);
        addMapperCalls("get", Verb.SELECT, statements);
        addMapperCalls("delete", Verb.DELETE, statements);
    }

    private void addMapperCalls(String method, Verb verb, List<WrittenStatement> statements) {
        Stream.of("", "Async", "Query", "QueryAsync")
                .flatMap(suffix -> file.outline().references(method + suffix).stream())
                .forEach(call -> classes.ofMapper(file, call.receiver().text())
                        .ifPresent(entity -> statements.add(at(call, entity.onOneRow(verb)))));
    }

    private Optional<String> ofDao(JavaDeclaration method) {
        List<JavaDeclaration> parameters = method.parameters().orElse(List.of()).stream()
                .filter(parameter -> !parameter.type().contains("BoundStatementBuilder"))
                .toList();
        Optional<MappedClass> passed = classes.find(
                file,
                parameters.stream()
                        .flatMap(parameter -> parameter.type().stream())
                        .toList());
        Optional<MappedClass> entity = MappedClasses.expression(method, "Delete", "entityClass")
                .flatMap(named -> classes.find(
                        file,
                        List.of((named.kind() == SourceExpression.Kind.BLOCK ? named.last() : named)
                                .receiver()
                                .text())))
                .or(() -> classes.find(file, method.type()))
                .or(() -> passed);
        if (method.has("Query")) {
            String table = entity.map(MappedClass::table).orElse(Gap.named("table"));
            return classes.attribute(method, "Query", "value")
                    .map(cql -> cql.replace("${qualifiedTableId}", table)
                            .replace("${tableId}", table.substring(table.indexOf('.') + 1)));
        }
        int keyColumns = passed.isPresent() ? Integer.MAX_VALUE : parameters.size();
        return method.annotation("Select", "Insert", "Update", "Delete")
                .map(annotation -> entity.map(mapped -> ofDao(method, annotation.text(), mapped, keyColumns))
                        .orElse("SELECT * FROM " + Gap.named("") + " " + Gap.named("")));
    }

    private String ofDao(JavaDeclaration method, String annotation, MappedClass entity, int keyColumns) {
        Function<String, Optional<String>> text = name -> classes.attribute(method, annotation, name);
        Predicate<String> flag = name -> constant(method, annotation, name).equals("true");
        StatementClauses statement = entity.statement(Verb.valueOf(annotation.toUpperCase(Locale.ROOT)));
        statement.relations.addAll(
                text.apply("customWhereClause").map(List::of).orElse(entity.keyRelations(keyColumns)));
        text.apply("ttl").ifPresent(ttl -> statement.using.add("TTL " + ttl));
        text.apply("timestamp").ifPresent(time -> statement.using.add("TIMESTAMP " + time));
        text.apply("customIfClause")
                .or(() -> Optional.of("EXISTS").filter(condition -> flag.test("ifExists")))
                .or(() -> Optional.of("NOT EXISTS").filter(condition -> flag.test("ifNotExists")))
                .ifPresent(statement.conditions::add);
        statement.perPartitionLimit = text.apply("perPartitionLimit").orElse("");
        statement.limit = text.apply("limit").orElse("");
        statement.allowsFiltering = flag.test("allowFiltering");
        return statement.cql();
    }

    private static WrittenStatement at(JavaDeclaration declaration, String cql) {
        return new WrittenStatement(cql, declaration.name(), declaration.start(), declaration.end());
    }

    private static WrittenStatement at(SourceExpression call, String cql) {
        return new WrittenStatement(cql, "", call.start(), call.end());
    }
}
