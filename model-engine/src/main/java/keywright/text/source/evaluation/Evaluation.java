package keywright.text.source.evaluation;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import keywright.text.source.syntax.SourceExpression;
import keywright.text.source.syntax.SourceExpression.Kind;
import keywright.text.source.syntax.SourceLanguage;

/**
 * One way in which an expression may turn out. Wherever the code has a choice, variant n takes the nth branch, or the
 * last. So conditions on one flag agree, and the variants do not multiply.
 */
public final class Evaluation {
    /** Calls that leave their receiver's text as it is, or as good as. */
    private static final Set<String> UNCHANGING = Set.of("""
            trim strip Trim stripMargin stripIndent trimIndent trimMargin squish chomp freeze toString ToString String \
            to_string to_owned into as_str c_str str asCql asInternal intern""".split(" "));
    /** Calls that leave their one argument's text as it is. */
    private static final Set<String> WRAPPING =
            Set.of("fromCql dedent valueOf from str string String Itoa freeze StringBuilder StringBuffer".split(" "));
    /** The most steps, and the most within each other, so that cycles and doubling definitions end. */
    private static final int MOST_STEPS = 5000;

    private static final int MOST_HOPS = 40;
    private static final int DEEPEST = 250;
    private static final int LONGEST_TEXT = 200_000;

    private final DefinitionLookup lookup;
    private final Function<BoundExpression, Optional<String>> library;
    private final int variant;
    private final Set<SourceExpression> followed = new HashSet<>();
    private int variants = 1;
    private boolean isSure = true;
    private int steps;
    private int depth;

    /** Takes a library, which gives the text of the calls that it knows. */
    public Evaluation(DefinitionLookup lookup, Function<BoundExpression, Optional<String>> library, int variant) {
        this.lookup = lookup;
        this.library = library;
        this.variant = variant;
    }

    /** The most branches of any choice so far. */
    public int variants() {
        return variants;
    }

    /** Whether all so far holds on every run. */
    public boolean isSure() {
        return isSure;
    }

    /** The references that were followed, and what they led to. */
    public Set<SourceExpression> followed() {
        return followed;
    }

    SourceSet sources() {
        return lookup.sources();
    }

    /** Notes that the result may not be what is sent. */
    public void doubt() {
        isSure = false;
    }

    /** Follows names, choices and calls of the application's own functions, as far as they go. */
    public BoundExpression resolve(BoundExpression start) {
        BoundExpression current = start;
        for (int hops = 0; hops < MOST_HOPS && steps++ < MOST_STEPS; hops++) {
            Optional<BoundExpression> next = next(current);
            if (next.isEmpty()) {
                return current;
            }
            followed.add(current.expression());
            current = next.get();
            followed.add(current.expression());
        }
        return start.with(SourceExpression.NOTHING);
    }

    /** Whether the expression only passes on its receiver or its argument. */
    public static boolean passesOn(SourceExpression expression) {
        return passedOn(expression).isPresent();
    }

    private static Optional<SourceExpression> passedOn(SourceExpression call) {
        if (call.receiver() != SourceExpression.NOTHING && UNCHANGING.contains(call.text())) {
            return Optional.of(call.receiver());
        }
        return WRAPPING.contains(call.text())
                        && call.arguments().size() == 1
                        && call.arguments().get(0).kind() != Kind.NUMBER
                        && !(call.text().equals("from")
                                && !call.receiver().text().equals("String"))
                ? Optional.of(call.arguments().get(0))
                : Optional.empty();
    }

    private Optional<BoundExpression> next(BoundExpression current) {
        SourceExpression expression = current.expression();
        if (expression.kind() == Kind.CHOICE && !expression.parts().isEmpty()) {
            return Optional.of(current.with(choose(expression.parts())));
        }
        if (!expression.isReference()) {
            return Optional.empty();
        }
        if (expression.kind() == Kind.NAME && current.passed().containsKey(expression.text())) {
            return Optional.ofNullable(current.passed().get(expression.text()));
        }
        return passedOn(expression)
                .map(current::with)
                .or(() -> defined(current))
                .or(() -> field(current));
    }

    private Optional<BoundExpression> defined(BoundExpression reference) {
        DefinitionLookup.Meaning meaning = lookup.meaning(reference.file(), reference.expression());
        if (meaning.values().isEmpty()) {
            return Optional.empty();
        }
        isSure &= meaning.isSure();
        SourceExpression value = choose(meaning.values());
        Map<String, BoundExpression> passed = new HashMap<>();
        meaning.file().outline().functionAt(value.start()).ifPresent(function -> {
            if (reference.kind() == Kind.CALL) {
                function.parameters()
                        .forEach(parameter -> DefinitionLookup.argumentFor(parameter, function, reference.expression())
                                .ifPresent(argument -> passed.put(parameter, reference.with(argument))));
            } else if (meaning.file() == reference.file()
                    && function.contains(reference.expression().start())) {
                passed.putAll(reference.passed());
            }
        });
        return Optional.of(new BoundExpression(meaning.file(), value, passed));
    }

    /** A field of an object that is made by a constructor which only keeps its arguments. */
    private Optional<BoundExpression> field(BoundExpression member) {
        if (member.kind() != Kind.MEMBER || depth >= DEEPEST) {
            return Optional.empty();
        }
        depth++;
        BoundExpression made = resolve(member.receiver());
        depth--;
        return made.file()
                .outline()
                .scopeNamed(made.text())
                .filter(type -> made.kind() == Kind.CALL && !type.isFunction())
                .flatMap(type -> DefinitionLookup.argumentFor(member.text(), type, made.expression()))
                .map(made::with);
    }

    private SourceExpression choose(List<SourceExpression> branches) {
        variants = Math.max(variants, branches.size());
        isSure &= branches.size() == 1;
        return branches.get(Math.min(variant, branches.size() - 1));
    }

    /** The text, with a {@link Gap} for each part that is not known. */
    public String text(BoundExpression expression) {
        boolean wasSure = isSure;
        isSure = true;
        BoundExpression value = depth++ < DEEPEST ? resolve(expression) : expression.with(SourceExpression.NOTHING);
        // A variable with several assignments, as in "if (ttl < 60) ttl = 60", need not hold the number that was found.
        boolean mayDiffer = !isSure && expression.kind() == Kind.NAME;
        isSure &= wasSure;
        Optional<String> text = switch (value.kind()) {
            case TEXT -> Optional.of(value.text());
            case NUMBER -> Optional.of(value.text()).filter(number -> !mayDiffer);
            case JOIN -> joined(value);
            case CALL, MEMBER -> new TextFunctions(this, value).result().or(() -> library.apply(value));
            default -> Optional.empty();
        };
        depth--;
        return text.filter(found -> found.length() <= LONGEST_TEXT)
                .orElseGet(() -> Gap.named(
                        nameOf(value.kind() == Kind.NAME || value.kind() == Kind.MEMBER ? value : expression)));
    }

    /** Empty for a sum of numbers. A stream that is written to starts empty. */
    private Optional<String> joined(BoundExpression join) {
        List<String> parts = new ArrayList<>();
        for (BoundExpression part : join.parts()) {
            String text = text(part);
            parts.add(parts.isEmpty() && join.text().equals("<<") && text.matches(Gap.PATTERN) ? "" : text);
        }
        boolean isSum =
                join.text().equals("+") && parts.stream().allMatch(part -> part.matches("[0-9.]++|" + Gap.PATTERN));
        return isSum || parts.stream().mapToLong(String::length).sum() > LONGEST_TEXT
                ? Optional.empty()
                : Optional.of(String.join("", parts));
    }

    private static String nameOf(BoundExpression unknown) {
        String receiver = unknown.receiver().text();
        return !unknown.expression().isReference()
                ? ""
                : receiver.isEmpty() ? unknown.text() : receiver + "_" + unknown.text();
    }

    /** The elements of a list or an array. Anything else is its own one element. */
    public List<BoundExpression> elements(BoundExpression expression) {
        BoundExpression value = resolve(expression);
        if (value.kind() == Kind.LIST || value.kind() == Kind.BLOCK) {
            return value.parts();
        }
        if (value.kind() != Kind.CALL || depth >= DEEPEST) {
            return List.of(expression);
        }
        boolean isStatic = value.receiver().text().matches("|[A-Z].*");
        boolean takesList =
                value.file().language() == SourceLanguage.GO && value.text().equals("append");
        if (takesList || (!isStatic && Set.of("append", "push", "add", "Add").contains(value.text()))) {
            depth++;
            List<BoundExpression> elements =
                    new ArrayList<>(elements(takesList ? value.argument(0) : value.receiver()));
            depth--;
            value.arguments().stream().skip(takesList ? 1 : 0).forEach(elements::add);
            return elements;
        }
        boolean isList = Set.of("of", "asList", "newArrayList", "listOf", "arrayOf", "List", "Seq", "Array", "array")
                .contains(value.text());
        return isList ? value.arguments() : List.of(expression);
    }

    /** The calls that lead to a value, the first first, through the variables and functions that hold the earlier ones. */
    public List<BoundExpression> calls(BoundExpression expression) {
        List<BoundExpression> calls = new ArrayList<>();
        BoundExpression link = resolve(expression);
        while (link.kind() == Kind.CALL || link.kind() == Kind.MEMBER) {
            calls.add(0, link);
            link = resolve(link.receiver());
        }
        // The package and the class before a static call are no calls.
        return calls.stream().dropWhile(call -> call.kind() == Kind.MEMBER).toList();
    }
}
