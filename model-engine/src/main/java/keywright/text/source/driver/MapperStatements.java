package keywright.text.source.driver;

import static keywright.text.source.driver.MappedClasses.constant;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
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
        for (String verb : List.of("save", "get", "delete")) {
            Stream.of("", "Async", "Query", "QueryAsync")
                    .flatMap(suffix -> file.outline().references(verb + suffix).stream())
                    .forEach(call -> classes.ofMapper(file, call.receiver().text())
                            .map(entity -> verb.equals("save")
                                    ? entity.insert()
                                    : (verb.equals("get") ? entity.select() : entity.delete()) + entity.whereKey())
                            .ifPresent(cql -> statements.add(at(call, cql))));
        }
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

    private String ofDao(JavaDeclaration method, String verb, MappedClass entity, int keyColumns) {
        String where = clause(method, verb, "customWhereClause", " WHERE ").orElse(entity.whereKey(keyColumns));
        String using = QueryBuilderChain.clause(
                " USING ",
                Stream.concat(
                                clause(method, verb, "ttl", "TTL ").stream(),
                                clause(method, verb, "timestamp", "TIMESTAMP ").stream())
                        .toList(),
                " AND ");
        String condition =
                clause(method, verb, "customIfClause", " IF ").orElse(flag(method, verb, "ifExists", " IF EXISTS"));
        return switch (verb) {
            case "Select" ->
                entity.select()
                        + where
                        + clause(method, verb, "perPartitionLimit", " PER PARTITION LIMIT ")
                                .orElse("")
                        + clause(method, verb, "limit", " LIMIT ").orElse("")
                        + flag(method, verb, "allowFiltering", " ALLOW FILTERING");
            case "Insert" -> entity.insert() + flag(method, verb, "ifNotExists", " IF NOT EXISTS") + using;
            case "Update" -> "UPDATE " + entity.table() + using + entity.assignments() + where + condition;
            default -> entity.delete() + where + condition;
        };
    }

    private Optional<String> clause(JavaDeclaration method, String verb, String attribute, String lead) {
        return classes.attribute(method, verb, attribute).map(text -> lead + text);
    }

    private static String flag(JavaDeclaration method, String verb, String attribute, String words) {
        return constant(method, verb, attribute).equals("true") ? words : "";
    }

    private static WrittenStatement at(JavaDeclaration declaration, String cql) {
        return new WrittenStatement(cql, declaration.name(), declaration.start(), declaration.end());
    }

    private static WrittenStatement at(SourceExpression call, String cql) {
        return new WrittenStatement(cql, "", call.start(), call.end());
    }
}
