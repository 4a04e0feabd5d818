package keywright.text.source.evaluation;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import keywright.text.source.syntax.Definition;
import keywright.text.source.syntax.SourceExpression;
import keywright.text.source.syntax.SourceExpression.Kind;
import keywright.text.source.syntax.SourceLanguage;

/** Works out a call of one of the functions by which languages put strings together, or read a setting. */
public final class TextFunctions {
    private static final Set<String> FORMATS =
            Set.of("%", "format", "Format", "formatted", "Sprintf", "sprintf", "printf");
    private static final Set<String> APPENDS =
            Set.of("append", "Append", "AppendLine", "WriteString", "push_str", "concat", "Concat");
    private static final Set<String> JOINS = Set.of("join", "Join", "mkString", "joinToString", "implode");
    private static final Set<String> REPLACES = Set.of("replace", "Replace");
    /** Their last argument is what holds when nothing is set. */
    private static final Set<String> DEFAULTS = Set.of(
            "orElse", "getenv", "get_env", "getProperty", "getOrElse", "getOrDefault", "unwrap_or", "get", "fetch");

    private static final Set<String> SETTINGS = Set.of("getString", "getInt", "getLong");

    private static final Pattern PRINTF = Pattern.compile(
            "%%|%(?:\\((?<name>\\w++)\\)|\\[(?<bracketed>[0-9]{1,3})]|(?<index>[0-9]{1,3})\\$)?[-+.0-9]*+[a-zA-Z]|~[spbw]");
    private static final Pattern BRACES =
            Pattern.compile("\\{\\{|}}|\\{(?:(?<index>[0-9]{1,3})|(?<name>[A-Za-z_]\\w*+))?(?:[:!][^{}\\s]*+)?}");

    private final Evaluation evaluation;
    private final BoundExpression call;
    private final List<BoundExpression> arguments;

    TextFunctions(Evaluation evaluation, BoundExpression call) {
        this.evaluation = evaluation;
        this.call = call;
        arguments = call.arguments();
    }

    /** Whether a function of this name makes a new string of others. */
    public static boolean builds(String name) {
        return FORMATS.contains(name) || APPENDS.contains(name) || JOINS.contains(name) || REPLACES.contains(name);
    }

    Optional<String> result() {
        String name = call.text();
        if (name.equals("StringBuilder") || name.equals("StringBuffer")) {
            return Optional.of("");
        }
        if (name.equals("toLowerCase") || name.equals("lower")) {
            return Optional.of(evaluation.text(call.receiver()).toLowerCase(Locale.ROOT));
        }
        if (arguments.isEmpty()) {
            return Optional.empty();
        }
        if (FORMATS.contains(name)) {
            return Optional.of(formatted());
        }
        if (APPENDS.contains(name)) {
            if (call.expression().receiver() == SourceExpression.NOTHING && !name.equalsIgnoreCase("concat")) {
                // It appends to something unnamed, such as the builder of Kotlin's buildString.
                evaluation.doubt();
            }
            String start = evaluation.text(call.receiver()).replaceFirst("^" + Gap.PATTERN + "$", "");
            return Optional.of(arguments.stream()
                    .map(evaluation::text)
                    .collect(joining("", start, name.equals("AppendLine") ? "\n" : "")));
        }
        if (JOINS.contains(name)) {
            return Optional.of(joined());
        }
        if (REPLACES.contains(name) && arguments.size() == 2) {
            return replaced();
        }
        if (name.equals("fromInternal")) {
            return Optional.of('"' + evaluation.text(arguments.get(0)) + '"');
        }
        if (DEFAULTS.contains(name) && (arguments.size() == 2 || name.contains("lse") || name.equals("unwrap_or"))) {
            evaluation.doubt();
            return Optional.of(evaluation.text(arguments.get(arguments.size() - 1)));
        }
        return SETTINGS.contains(name)
                        && call.receiver().text().toLowerCase(Locale.ROOT).contains("conf")
                ? setting()
                : Optional.empty();
    }

    private Optional<String> replaced() {
        String text = evaluation.text(call.receiver());
        String old = evaluation.text(arguments.get(0));
        String replacement = evaluation.text(arguments.get(1));
        boolean isBounded = !old.isEmpty() && (long) text.length() * replacement.length() < Integer.MAX_VALUE / 100;
        return isBounded ? Optional.of(text.replace(old, replacement)) : Optional.empty();
    }

    /** The template is the receiver if that is a string, and otherwise the first argument that is one. */
    private String formatted() {
        String template = evaluation.text(call.receiver());
        int first = 0;
        while (template.matches(Gap.PATTERN) && first < Math.min(2, arguments.size())) {
            template = evaluation.text(arguments.get(first++));
        }
        List<BoundExpression> given = arguments.subList(first, arguments.size());
        List<BoundExpression> values = given.size() == 1 ? evaluation.elements(given.get(0)) : given;
        SourceLanguage language = call.file().language();
        boolean usesBraces = switch (language) {
            case PYTHON, RUST, DOT_NET, C -> call.text().endsWith("ormat");
            default -> call.receiver().text().equals("MessageFormat");
        };
        Matcher slot = (usesBraces ? BRACES : PRINTF).matcher(template);
        StringBuilder text = new StringBuilder();
        int next = 0;
        while (slot.find()) {
            String index =
                    usesBraces || slot.group("bracketed") == null ? slot.group("index") : slot.group("bracketed");
            String filling;
            if (Set.of("%%", "{{", "}}").contains(slot.group())) {
                filling = slot.group().substring(1);
            } else if (slot.group().equals("%n")) {
                filling = "\n";
            } else if (slot.group("name") != null) {
                filling = named(slot.group("name"), values);
            } else {
                next = index == null ? next : Integer.parseInt(index) - (usesBraces ? 0 : 1);
                filling = next >= 0 && next < values.size() ? evaluation.text(values.get(next++)) : Gap.named("");
            }
            slot.appendReplacement(text, Matcher.quoteReplacement(filling));
        }
        return slot.appendTail(text).toString();
    }

    /** A named argument, or else the variable of that name, as Rust takes it. */
    private String named(String name, List<BoundExpression> values) {
        return evaluation.text(values.stream()
                .filter(value -> value.kind() == Kind.ASSIGNMENT && value.text().equals(name))
                .map(value -> value.with(value.expression().last()))
                .findFirst()
                .orElseGet(() ->
                        call.with(SourceExpression.name(name, call.expression().start()))));
    }

    /** Languages disagree on where the separator stands. It is the one operand that is a short literal. */
    private String joined() {
        boolean isStatic = arguments.size() > 1;
        boolean separatorIsFirst = (isStatic ? arguments.get(0) : call.receiver()).kind() == Kind.TEXT;
        BoundExpression first = isStatic ? arguments.get(0) : call.receiver();
        List<BoundExpression> rest = isStatic ? arguments.subList(1, arguments.size()) : arguments;
        return (separatorIsFirst ? rest : List.of(first))
                .stream()
                        .flatMap(list -> evaluation.elements(list).stream())
                        .map(evaluation::text)
                        .collect(joining(evaluation.text(separatorIsFirst ? first : rest.get(0))));
    }

    /** The value that the application's own settings give a key, if they give only one. */
    private Optional<String> setting() {
        BoundExpression section = evaluation.resolve(call.receiver());
        String prefix = section.text().equals("getConfig") ? evaluation.text(section.argument(0)) + "." : ".";
        List<String> path = List.of((prefix + evaluation.text(arguments.get(0))).split("\\.", -1));
        String key = path.get(path.size() - 1);
        String owner = path.get(path.size() - 2);
        List<String> values = evaluation.sources().settingsWith(key).stream()
                .flatMap(file -> file.outline().definitions(key).stream()
                        .map(Definition::value)
                        .filter(value -> owner.isEmpty()
                                || file.outline().scopesAt(value.start()).stream()
                                        .limit(1)
                                        .anyMatch(scope -> scope.name().equals(owner))))
                .filter(value -> value.kind() == Kind.TEXT || value.kind() == Kind.NUMBER)
                .map(SourceExpression::text)
                .distinct()
                .toList();
        return values.size() == 1 ? Optional.of(values.get(0)) : Optional.empty();
    }
}
