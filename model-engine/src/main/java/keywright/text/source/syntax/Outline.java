package keywright.text.source.syntax;

import static java.util.Comparator.comparingInt;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The definitions, scopes and uses of names in one file. Its parser fills it. */
public final class Outline {
    private final Map<String, List<Definition>> definitions = new HashMap<>();
    private final Map<String, List<SourceExpression>> references = new HashMap<>();
    private final List<SourceScope> scopes = new ArrayList<>();

    void define(String name, Definition.Kind kind, SourceExpression value) {
        definitions.computeIfAbsent(name, key -> new ArrayList<>()).add(new Definition(name, kind, value));
    }

    SourceExpression refer(SourceExpression reference) {
        references.computeIfAbsent(reference.text(), key -> new ArrayList<>()).add(reference);
        return reference;
    }

    /** Takes back a reference that turned out to declare its name. */
    void forget(SourceExpression declared) {
        List<SourceExpression> named = references.getOrDefault(declared.text(), List.of());
        int index = named.lastIndexOf(declared);
        if (index >= 0) {
            named.remove(index);
        }
    }

    void add(SourceScope scope) {
        scopes.add(scope);
    }

    /** In the order of the file. */
    public List<Definition> definitions(String name) {
        return definitions.getOrDefault(name, List.of());
    }

    public List<SourceExpression> references(String name) {
        return references.getOrDefault(name, List.of());
    }

    /** The scopes that hold an offset, the innermost first. */
    public List<SourceScope> scopesAt(int offset) {
        return scopes.stream()
                .filter(scope -> scope.contains(offset))
                .sorted(comparingInt(scope -> scope.end() - scope.start()))
                .toList();
    }

    public Optional<SourceScope> functionAt(int offset) {
        return scopesAt(offset).stream().filter(SourceScope::isFunction).findFirst();
    }

    public Optional<SourceScope> scopeNamed(String name) {
        return scopes.stream().filter(scope -> scope.name().equals(name)).findFirst();
    }
}
