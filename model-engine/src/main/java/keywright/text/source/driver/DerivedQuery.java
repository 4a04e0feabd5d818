package keywright.text.source.driver;

import static java.util.Map.entry;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import keywright.text.source.driver.StatementClauses.Verb;

/** Writes the statement that Spring Data derives from the name of a repository's method. */
final class DerivedQuery {
    private static final Pattern NAME = Pattern.compile(
            "(?<verb>find|read|get|query|search|stream|count|exists|delete|remove)(?<subject>[A-Z]\\w*?)??By(?<where>\\w*?)(?:OrderBy(?<order>\\w++))?");
    private static final Pattern LIMIT = Pattern.compile("(?:First|Top)([0-9]*+)");
    private static final Pattern ORDER = Pattern.compile("(\\w+?)(Asc|Desc|$)(?![a-z])");
    private static final List<Map.Entry<String, String>> KEYWORDS = List.of(
            entry("", "# = ?"),
            entry("Equals", "# = ?"),
            entry("GreaterThanEqual", "# >= ?"),
            entry("GreaterThan", "# > ?"),
            entry("After", "# > ?"),
            entry("LessThanEqual", "# <= ?"),
            entry("LessThan", "# < ?"),
            entry("Before", "# < ?"),
            entry("Between", "# > ? AND # < ?"),
            entry("In", "# IN ?"),
            entry("True", "# = true"),
            entry("False", "# = false"),
            entry("Like", "# LIKE ?"),
            entry("StartingWith", "# LIKE ?"),
            entry("EndingWith", "# LIKE ?"),
            entry("Containing", "# CONTAINS ?"),
            entry("Contains", "# CONTAINS ?"));

    private DerivedQuery() {}

    /** Empty if the name is not of that form. */
    static Optional<String> of(String method, MappedClass entity, boolean allowsFiltering) {
        Matcher name = NAME.matcher(method);
        if (!name.matches()) {
            return Optional.empty();
        }
        String verb = name.group("verb");
        StatementClauses statement = entity.statement(verb.matches("delete|remove") ? Verb.DELETE : Verb.SELECT);
        if (verb.equals("count")) {
            statement.selectors.add("count(*)");
        }
        for (String part : name.group("where").split("(?<=.)And(?=[A-Z])", -1)) {
            if (!part.isEmpty()) {
                statement.relations.add(relation(part, entity));
            }
        }
        ORDER.matcher(Optional.ofNullable(name.group("order")).orElse(""))
                .results()
                .map(order -> column(order.group(1), entity).orElse(BuilderTerms.UNKNOWN)
                        + (order.group(2).equals("Desc") ? " DESC" : " ASC"))
                .forEach(statement.orders::add);
        Matcher limit = LIMIT.matcher(
                verb.equals("exists")
                        ? "First"
                        : Optional.ofNullable(name.group("subject")).orElse(""));
        if (limit.find()) {
            statement.limit = limit.group(1).isEmpty() ? "1" : limit.group(1);
        }
        statement.allowsFiltering = allowsFiltering;
        return Optional.of(statement.cql());
    }

    /** The statement behind a method that every repository inherits. */
    static Optional<String> inherited(String method, MappedClass entity) {
        return Optional.ofNullable(
                switch (method) {
                    case "save", "saveAll", "insert" -> entity.onOneRow(Verb.INSERT);
                    case "findById", "existsById" -> entity.onOneRow(Verb.SELECT);
                    case "findAll" -> entity.statement(Verb.SELECT).cql();
                    case "count" -> "SELECT count(*) FROM " + entity.table();
                    case "delete", "deleteById" -> entity.onOneRow(Verb.DELETE);
                    default -> null;
                });
    }

    private static String relation(String part, MappedClass entity) {
        return KEYWORDS.stream()
                .filter(keyword -> part.endsWith(keyword.getKey()))
                .flatMap(keyword -> column(
                        part.substring(0, part.length() - keyword.getKey().length())
                                .replaceFirst("Is$", ""),
                        entity)
                        .map(column -> keyword.getValue().replace("#", column))
                        .stream())
                .findFirst()
                .orElse(BuilderTerms.UNKNOWN);
    }

    private static Optional<String> column(String path, MappedClass entity) {
        return entity.properties().stream()
                .filter(property -> property.path().replace("_", "").equalsIgnoreCase(path.replace("_", "")))
                .map(MappedClass.Property::column)
                .findFirst();
    }
}
