package keywright.analysis.forecast;

import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import keywright.language.types.Identifier;

/** Which columns determine which. All are added before any is asked about; it is thread-safe from then on. */
final class FunctionalDependencies {
    private record Dependency(Set<Identifier> known, Identifier implied) {}

    private final List<Dependency> dependencies = new ArrayList<>();
    private final Map<Identifier, Set<Identifier>> closures = new ConcurrentHashMap<>();

    void add(Set<Identifier> known, Identifier implied) {
        dependencies.add(new Dependency(known, implied));
    }

    /** All that some columns determine, with themselves. */
    Set<Identifier> closure(Collection<Identifier> columns) {
        Set<Identifier> known = new HashSet<>(columns);
        boolean grew = true;
        while (grew) {
            grew = false;
            for (Dependency dependency : dependencies) {
                grew |= known.containsAll(dependency.known()) && known.add(dependency.implied());
            }
        }
        return known;
    }

    boolean determines(Identifier one, Identifier other) {
        return closures.computeIfAbsent(one, column -> closure(List.of(column))).contains(other);
    }
}
