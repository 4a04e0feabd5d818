package keywright.text.source.driver;

import static java.util.Comparator.comparing;
import static java.util.Map.entry;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import keywright.text.source.driver.MappedClass.Property;
import keywright.text.source.driver.MappedClass.Role;
import keywright.text.source.evaluation.BoundExpression;
import keywright.text.source.evaluation.DefinitionLookup;
import keywright.text.source.evaluation.Evaluation;
import keywright.text.source.syntax.SourceExpression;
import keywright.text.source.syntax.SourceFile;
import keywright.text.source.syntax.SourceLanguage;

/** Reads the annotations by which the driver's mapper, 3.x or 4.x, and Spring Data map classes to tables. */
public final class MappedClasses {
    /** As Spring Data and the driver's codecs map them. */
    private static final Map<String, String> TYPES = Map.ofEntries(
            entry("string", "text"),
            entry("int", "int"),
            entry("integer", "int"),
            entry("long", "bigint"),
            entry("short", "smallint"),
            entry("byte", "tinyint"),
            entry("float", "float"),
            entry("double", "double"),
            entry("boolean", "boolean"),
            entry("uuid", "uuid"),
            entry("instant", "timestamp"),
            entry("date", "timestamp"),
            entry("localdatetime", "timestamp"),
            entry("localdate", "date"),
            entry("localtime", "time"),
            entry("bigdecimal", "decimal"),
            entry("biginteger", "varint"),
            entry("bytebuffer", "blob"),
            entry("byte[]", "blob"),
            entry("inetaddress", "inet"));

    private static final int MOST_ANCESTORS = 8;

    private final DefinitionLookup lookup;
    private final Map<SourceFile, List<JavaDeclaration>> classes = new HashMap<>();

    public MappedClasses(DefinitionLookup lookup) {
        this.lookup = lookup;
    }

    /** What {@code mapper.getTableMetadata()} of 3.x gives as the name of its table or its keyspace. */
    public Optional<String> metadata(BoundExpression call) {
        boolean ofKeyspace = call.receiver().text().equals("getKeyspace");
        BoundExpression metadata = ofKeyspace ? call.receiver().receiver() : call.receiver();
        if (!call.text().equals("getName") || !metadata.text().equals("getTableMetadata")) {
            return Optional.empty();
        }
        return ofMapper(call.file(), metadata.receiver().text())
                .map(MappedClass::table)
                .filter(table -> !ofKeyspace || table.contains("."))
                .map(table ->
                        ofKeyspace ? table.substring(0, table.indexOf('.')) : table.substring(table.indexOf('.') + 1));
    }

    /** The class of a variable that is declared as a {@code Mapper} of 3.x. */
    Optional<MappedClass> ofMapper(SourceFile file, String variable) {
        return Pattern.compile("\\bMapper\\s*+<\\s*+(\\w++)\\s*+>\\s*+" + Pattern.quote(variable) + "\\b")
                .matcher(file.text())
                .results()
                .findFirst()
                .flatMap(declared -> find(file, List.of(declared.group(1))));
    }

    /** The first of these classes that is mapped. */
    Optional<MappedClass> find(SourceFile from, List<String> names) {
        return names.stream()
                .flatMap(name -> declaration(from, name).flatMap(this::of).stream())
                .findFirst();
    }

    List<JavaDeclaration> in(SourceFile file) {
        return file.language() != SourceLanguage.JAVA
                ? List.of()
                : classes.computeIfAbsent(
                        file, key -> JavaDeclaration.classesIn(file).toList());
    }

    Optional<JavaDeclaration> declaration(SourceFile from, String name) {
        if (name.isEmpty() || !Character.isUpperCase(name.charAt(0))) {
            return Optional.empty();
        }
        Stream<SourceFile> others = Stream.of("class ", "interface ", "record ", "enum ")
                .flatMap(kind -> lookup.sources().near(from, file -> true, kind + name).stream());
        return Stream.concat(Stream.of(from), others)
                .flatMap(file -> in(file).stream())
                .filter(type -> type.name().equals(name))
                .findFirst();
    }

    Optional<MappedClass> of(JavaDeclaration type) {
        String text = type.file().text();
        boolean isOfDriver4 = type.has("Entity") && text.contains(".mapper.annotations");
        if (!isOfDriver4
                && !(type.has("Table") && (text.contains(".driver.mapping") || text.contains(".data.cassandra")))) {
            return Optional.empty();
        }
        List<Property> properties = properties(type, "", isOfDriver4).stream()
                .sorted(comparing(Property::role).thenComparing(Property::position))
                .toList();
        String table = attribute(type, "CqlName", "value")
                .or(() -> attribute(type, "Table", "name"))
                .or(() -> attribute(type, "Table", "value"))
                .orElseGet(() -> conventional(type.name(), isOfDriver4));
        String keyspace = attribute(type, "Table", "keyspace")
                .or(() -> attribute(type, "Entity", "defaultKeyspace"))
                .map(name -> BuilderTerms.identifier(name) + ".")
                .orElse("");
        return Optional.of(new MappedClass(type, keyspace + BuilderTerms.identifier(table), properties))
                .filter(mapped -> !mapped.key().isEmpty());
    }

    private List<Property> properties(JavaDeclaration type, String prefix, boolean inSnakeCase) {
        List<Property> properties = new ArrayList<>();
        List<JavaDeclaration> lineage = Stream.iterate(
                        Optional.of(type), Optional::isPresent, child -> child.flatMap(this::parent))
                .limit(MOST_ANCESTORS)
                .flatMap(Optional::stream)
                .toList();
        List<JavaDeclaration> methods =
                lineage.stream().flatMap(owner -> owner.methods().stream()).toList();
        for (JavaDeclaration declared :
                lineage.stream().flatMap(owner -> owner.fields().stream()).toList()) {
            JavaDeclaration field = methods.stream()
                    .filter(getter -> getter.name().equalsIgnoreCase("get" + declared.name())
                            && getter.has(
                                    "PartitionKey",
                                    "ClusteringColumn",
                                    "Column",
                                    "CqlName",
                                    "Transient",
                                    "PrimaryKeyColumn"))
                    .findFirst()
                    .orElse(declared);
            Optional<JavaDeclaration> keyClass = field.has("PrimaryKey", "Id") && prefix.isEmpty()
                    ? declaration(field.file(), field.type().get(0)).filter(key -> key.has("PrimaryKeyClass"))
                    : Optional.empty();
            if (keyClass.isPresent()) {
                properties.addAll(properties(keyClass.get(), declared.name(), inSnakeCase));
            } else if (!field.has("Transient", "Computed")
                    && properties.stream().noneMatch(known -> known.path().equals(declared.name()))) {
                properties.add(property(field, prefix, declared.name(), inSnakeCase));
            }
        }
        return properties;
    }

    private Optional<JavaDeclaration> parent(JavaDeclaration type) {
        return type.supertypes().stream().findFirst().flatMap(name -> declaration(type.file(), name));
    }

    private Property property(JavaDeclaration field, String prefix, String name, boolean inSnakeCase) {
        String column = Stream.of("Column", "CqlName", "PrimaryKeyColumn", "PrimaryKey")
                .flatMap(annotation ->
                        Stream.of("name", "value").flatMap(key -> attribute(field, annotation, key).stream()))
                .findFirst()
                .orElseGet(() -> conventional(name, inSnakeCase));
        boolean isPartition = field.has("PartitionKey", "PrimaryKey", "Id")
                || constant(field, "PrimaryKeyColumn", "type").equals("PARTITIONED");
        Role role = isPartition
                ? Role.PARTITION
                : field.has("ClusteringColumn", "PrimaryKeyColumn") ? Role.CLUSTERING : Role.REGULAR;
        int position = attribute(field, "PrimaryKeyColumn", "ordinal")
                .or(() -> attribute(field, "PartitionKey", "value"))
                .or(() -> attribute(field, "ClusteringColumn", "value"))
                .filter(number -> number.matches("[0-9]{1,4}"))
                .map(Integer::parseInt)
                .orElse(0);
        String stated = constant(field, "CassandraType", "type").toLowerCase(Locale.ROOT);
        String type = Set.of("", "list", "set", "map", "udt", "tuple", "vector").contains(stated)
                ? type(field.file(), field.type().iterator())
                : stated;
        return new Property(
                prefix + name,
                BuilderTerms.identifier(column),
                type,
                role,
                position,
                constant(field, "PrimaryKeyColumn", "ordering").equals("DESCENDING"),
                field.has("Indexed", "SASI", "SaiIndexed"));
    }

    /** A class of the application's own is taken for bytes, unless it is an enum. */
    private String type(SourceFile file, Iterator<String> names) {
        String name = names.hasNext() ? names.next() : "";
        String lower = name.toLowerCase(Locale.ROOT);
        return switch (lower) {
            case "list", "set" -> lower + "<" + type(file, names) + ">";
            case "map" -> "map<" + type(file, names) + ", " + type(file, names) + ">";
            default ->
                Optional.ofNullable(TYPES.get(lower))
                        .orElseGet(() -> declaration(file, name)
                                        .filter(type -> type.words().contains("enum"))
                                        .isPresent()
                                ? "text"
                                : "blob");
        };
    }

    private static String conventional(String name, boolean inSnakeCase) {
        return (inSnakeCase ? name.replaceAll("(?<=[a-z0-9])(?=[A-Z])", "_") : name).toLowerCase(Locale.ROOT);
    }

    /** The text of an annotation's attribute. */
    Optional<String> attribute(JavaDeclaration owner, String annotation, String key) {
        return expression(owner, annotation, key)
                .map(value -> new Evaluation(lookup, call -> Optional.empty(), 0)
                        .text(new BoundExpression(owner.file(), value)));
    }

    /** The name of the constant, such as {@code true}, that an attribute is set to; empty if there is none. */
    static String constant(JavaDeclaration owner, String annotation, String key) {
        return expression(owner, annotation, key).map(SourceExpression::text).orElse("");
    }

    static Optional<SourceExpression> expression(JavaDeclaration owner, String annotation, String key) {
        return owner.annotation(annotation)
                .flatMap(call -> call.argument(key)
                        .or(() -> call.arguments().stream()
                                .filter(argument ->
                                        key.equals("value") && argument.kind() != SourceExpression.Kind.ASSIGNMENT)
                                .findFirst()));
    }
}
