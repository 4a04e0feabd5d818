package keywright.conformance.generate;

import static java.util.stream.Collectors.toSet;

import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import keywright.conformance.database.Request;
import keywright.conformance.script.Script;
import keywright.conformance.script.ScriptStep;

/** The statements of an episode that lead up to one step, and can change the rows or the clock. */
record StatementHistory(List<Request> requests) {
    private static final Pattern WORD = Pattern.compile("(\\w+)");
    private static final Pattern CREATED = Pattern.compile("^CREATE (?:TABLE|MATERIALIZED VIEW) (\\w+)");
    private static final Pattern ALTERED = Pattern.compile("^ALTER TABLE (\\w+)");

    static StatementHistory before(ScriptStep step, Script episode) {
        return new StatementHistory(episode.steps().subList(0, episode.steps().indexOf(step)).stream()
                .map(ScriptStep::request)
                .filter(request -> !request.isQuery() || request.waitSeconds() > 0)
                .map(Request::uncounted)
                .toList());
    }

    /** Without what concerns only other tables. A view needs its base, and an ALTER of any table may flush this one. */
    StatementHistory of(String table) {
        Set<String> needed = new HashSet<>(Set.of(table));
        needed.addAll(names(ALTERED));
        needed.addAll(names(Pattern.compile("^CREATE MATERIALIZED VIEW " + table + " .*? FROM (\\w+)")));
        Set<String> tables = names(CREATED);
        return new StatementHistory(requests.stream()
                .filter(request -> {
                    Set<String> words = found(WORD, request).collect(toSet());
                    return request.waitSeconds() > 0
                            || Collections.disjoint(words, tables)
                            || !Collections.disjoint(words, needed);
                })
                .toList());
    }

    List<Request> matching(String pattern) {
        return requests.stream()
                .filter(request -> request.cql().matches(pattern))
                .toList();
    }

    StatementHistory without(List<Request> some) {
        return new StatementHistory(
                requests.stream().filter(request -> !some.contains(request)).toList());
    }

    List<Request> then(List<Request> more) {
        return Stream.concat(requests.stream(), more.stream()).toList();
    }

    private Set<String> names(Pattern pattern) {
        return requests.stream().flatMap(request -> found(pattern, request)).collect(toSet());
    }

    private static Stream<String> found(Pattern pattern, Request request) {
        return pattern.matcher(request.cql()).results().map(match -> match.group(1));
    }
}
