package keywright.text.source.evaluation;

import static java.util.Comparator.comparingInt;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toList;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import keywright.text.source.syntax.Definition;
import keywright.text.source.syntax.SourceExpression;
import keywright.text.source.syntax.SourceFile;
import keywright.text.source.syntax.SourceLanguage;
import keywright.text.source.syntax.SourceScope;

/** Finds what a name stands for: by scopes within its file, and by the modules that the file names beyond it. */
public final class DefinitionLookup {
    private static final Set<String> SELF = Set.of("this", "self", "Self", "cls", "static");
    /** What lies between an assignment in one branch and the code of the next branch. */
    private static final Pattern NEXT_BRANCH =
            Pattern.compile("[\\s;})]*+(?:break;\\s*+)?(?:else|elif|elsif|case|default)\\b[^}]*+");

    private static final Pattern HEADER = Pattern.compile(
            "(?m)^\\h*+(?:import|using)\\h([^;\\n]++)|\\b(?:class|interface|object|trait)\\h++\\w++([^{;=]{0,400})");

    private final SourceSet sources;
    private final Map<SourceFile, String> headers = new HashMap<>();
    private final Map<SourceExpression, Meaning> known = new HashMap<>();

    /**
     * What a reference may stand for.
     *
     * @param values none if it is not known
     * @param isSure false if the name is assigned to again, or is a parameter
     */
    record Meaning(SourceFile file, List<SourceExpression> values, boolean isSure) {}

    private record Candidate(SourceFile file, Definition definition) {}

    public DefinitionLookup(SourceSet sources) {
        this.sources = sources;
    }

    public SourceSet sources() {
        return sources;
    }

    /** The uses, in its own file, of the name that this value is given. */
    public List<SourceExpression> usesOf(SourceFile file, String name, SourceExpression value) {
        return file.outline().references(name).stream()
                .filter(reference -> meaning(file, reference).values().contains(value))
                .toList();
    }

    Meaning meaning(SourceFile file, SourceExpression reference) {
        Meaning meaning = known.get(reference);
        if (meaning == null) {
            meaning = (reference.kind() == SourceExpression.Kind.NAME
                            ? inScope(file, reference)
                            : Optional.<Meaning>empty())
                    .orElseGet(() -> asMember(file, reference));
            known.put(reference, meaning);
        }
        return meaning;
    }

    private static Optional<Meaning> inScope(SourceFile file, SourceExpression use) {
        List<SourceScope> scopes = new ArrayList<>(file.outline().scopesAt(use.start()));
        SourceScope whole = new SourceScope("", false, List.of(), 0, file.text().length());
        scopes.add(whole);
        List<Definition> definitions = file.outline().definitions(use.text());
        for (SourceScope scope : scopes) {
            List<SourceExpression> own = definitions.stream()
                    .filter(definition ->
                            definition.kind() == Definition.Kind.VARIABLE || definition.kind() == Definition.Kind.FIELD)
                    .map(Definition::value)
                    .filter(value -> scope.contains(value.start())
                            && owner(file, value).orElse(whole).equals(scope))
                    .toList();
            Optional<SourceExpression> reaching = own.stream()
                    .filter(value -> value.end() <= use.start() && !isInEarlierBranch(file, value, use, own))
                    .reduce((earlier, later) -> later)
                    .or(() -> own.stream()
                            .filter(value -> !scope.isFunction() && value.start() > use.start())
                            .findFirst());
            if (reaching.isPresent()) {
                return Optional.of(new Meaning(file, List.of(reaching.get()), own.size() == 1));
            }
            if (scope.isFunction() && scope.parameters().contains(use.text())) {
                return Optional.of(new Meaning(file, passedAs(use.text(), scope, file), false));
            }
        }
        return Optional.empty();
    }

    private static Optional<SourceScope> owner(SourceFile file, SourceExpression value) {
        return file.outline().scopesAt(value.start()).stream().findFirst();
    }

    private static boolean isInEarlierBranch(
            SourceFile file, SourceExpression value, SourceExpression use, List<SourceExpression> all) {
        boolean useIsAssigned =
                all.stream().anyMatch(other -> other.start() <= use.start() && use.start() < other.end());
        return useIsAssigned
                && NEXT_BRANCH
                        .matcher(file.text())
                        .region(value.end(), use.start())
                        .matches();
    }

    /** What the calls in the same file pass for a parameter, or else its default. */
    private static List<SourceExpression> passedAs(String parameter, SourceScope function, SourceFile file) {
        List<SourceExpression> passed = file.outline().references(function.name()).stream()
                .filter(call ->
                        call.arguments().size() == function.parameters().size() && !function.contains(call.start()))
                .flatMap(call -> argumentFor(parameter, function, call).stream())
                .toList();
        return !passed.isEmpty()
                ? passed
                : file.outline().definitions(parameter).stream()
                        .filter(definition -> definition.kind() == Definition.Kind.KEY)
                        .map(Definition::value)
                        .filter(value -> function.contains(value.start()) && value.kind() == SourceExpression.Kind.TEXT)
                        .limit(1)
                        .toList();
    }

    static Optional<SourceExpression> argumentFor(String parameter, SourceScope function, SourceExpression call) {
        int index = function.parameters().indexOf(parameter);
        return call.argument(parameter)
                .or(() -> index >= 0 && index < call.arguments().size()
                        ? Optional.of(call.arguments().get(index))
                                .filter(value -> value.kind() != SourceExpression.Kind.ASSIGNMENT)
                        : Optional.empty());
    }

    private Meaning asMember(SourceFile file, SourceExpression reference) {
        String qualifier = SELF.contains(reference.receiver().text())
                ? ""
                : reference.receiver().text();
        if (reference.receiver() != SourceExpression.NOTHING
                && reference.receiver().kind() != SourceExpression.Kind.NAME
                && reference.receiver().kind() != SourceExpression.Kind.MEMBER) {
            return new Meaning(file, List.of(), false);
        }
        List<Candidate> candidates = candidatesIn(file, reference, qualifier).toList();
        if (candidates.isEmpty()) {
            candidates = Stream.concat(
                            sources.near(file, other -> mayDefine(other, file, qualifier), reference.text()).stream(),
                            sources.inModule(qualifier, file, reference.text()).stream())
                    .distinct()
                    .flatMap(other -> candidatesIn(other, reference, qualifier))
                    .toList();
        }
        TreeMap<Integer, List<Candidate>> byCloseness = candidates.stream()
                .collect(groupingBy(candidate -> closeness(file, reference, candidate), TreeMap::new, toList()));
        if (byCloseness.isEmpty() || (qualifier.isEmpty() && byCloseness.lastKey() == 0)) {
            return new Meaning(file, List.of(), false);
        }
        List<Candidate> closest = byCloseness.lastEntry().getValue();
        return meaningOf(
                Collections.max(
                        closest,
                        comparingInt(candidate -> SourceSet.sharedFolders(file.path(), candidate.file.path()))),
                closest);
    }

    /** A test that spares most files their parsing. In Java, a bare name is inherited or imported from a class. */
    private boolean mayDefine(Path other, SourceFile file, String qualifier) {
        if (!qualifier.isEmpty()) {
            return sources.holds(other, qualifier);
        }
        String type = String.valueOf(other.getFileName()).replace(".java", "");
        return file.language() != SourceLanguage.JAVA
                || headerOf(file).contains("." + type + ".")
                || headerOf(file).contains(" " + type + " ");
    }

    /** A function stands for all that it may return. */
    private static Meaning meaningOf(Candidate best, List<Candidate> all) {
        Optional<SourceScope> function =
                best.file.outline().functionAt(best.definition.value().start());
        List<Candidate> beside =
                all.stream().filter(other -> other.file == best.file).toList();
        List<SourceExpression> values = beside.stream()
                .filter(other -> other.equals(best)
                        || (best.definition.kind() == Definition.Kind.RESULT
                                && function.filter(scope -> scope.contains(
                                                other.definition.value().start()))
                                        .isPresent()))
                .map(other -> other.definition.value())
                .toList();
        return new Meaning(best.file, values, all.size() == 1);
    }

    private static Stream<Candidate> candidatesIn(SourceFile file, SourceExpression reference, String qualifier) {
        return file.outline().definitions(reference.text()).stream()
                .filter(definition -> fits(file, definition, reference, qualifier))
                .map(definition -> new Candidate(file, definition));
    }

    private static boolean fits(SourceFile file, Definition definition, SourceExpression reference, String qualifier) {
        int offset = definition.value().start();
        Optional<SourceScope> function = file.outline().functionAt(offset);
        boolean isCall = reference.kind() == SourceExpression.Kind.CALL;
        boolean isUsable = switch (definition.kind()) {
            case RESULT ->
                function.filter(scope -> scope.parameters().size()
                                == reference.arguments().size())
                        .isPresent();
            case VARIABLE -> !isCall && function.isEmpty();
            case FIELD -> !isCall;
            case KEY -> !isCall && !qualifier.isEmpty();
        };
        String wanted = SourceSet.plain(qualifier);
        return isUsable
                && (qualifier.isEmpty()
                        || SourceSet.moduleOf(file.path()).equals(wanted)
                        || file.outline().scopesAt(offset).stream()
                                .anyMatch(scope -> SourceSet.plain(scope.name()).equals(wanted)));
    }

    /** How plainly a file's imports, or the reference itself, point to the candidate: 0 if they do not. */
    private int closeness(SourceFile file, SourceExpression reference, Candidate candidate) {
        List<String> owners = new ArrayList<>(
                candidate.file.outline().scopesAt(candidate.definition.value().start()).stream()
                        .filter(scope -> !scope.isFunction())
                        .map(SourceScope::name)
                        .toList());
        String qualifier = reference.receiver().text();
        boolean isDirect = !owners.isEmpty() && owners.get(0).equals(qualifier);
        String inner = owners.isEmpty() ? "" : owners.get(0);
        Collections.reverse(owners);
        String path = String.join(".", owners);
        String imports = headerOf(file);
        String imported = "." + path + (qualifier.isEmpty() ? "." + reference.text() : "") + "\n";
        if (owners.isEmpty()) {
            return 2;
        }
        if (imports.contains(imported)
                || (isDirect && reference.receiver().receiver().text().equals(owners.get(0)))) {
            return 4;
        }
        if (isDirect || Stream.of(".*", "._", ".{").anyMatch(wildcard -> imports.contains(inner + wildcard))) {
            return 3;
        }
        return candidate.file == file ? 2 : imports.contains(" " + inner + " ") ? 1 : 0;
    }

    /** What a file imports, each on a line, and then the words that follow the names of its classes. */
    private String headerOf(SourceFile file) {
        return headers.computeIfAbsent(
                file,
                key -> HEADER.matcher(file.text())
                        .results()
                        .map(line -> line.group(1) != null
                                ? line.group(1).strip()
                                : " " + line.group(2).replaceAll("\\W++", " ") + " ")
                        .collect(joining("\n", "", "\n")));
    }
}
