package keywright.design.edits;

import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.BiPredicate;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import keywright.design.project.Project;
import keywright.design.project.TableGroup;
import keywright.language.naming.Nouns;
import keywright.language.schema.Column;
import keywright.language.schema.Keyspace;
import keywright.language.schema.Table;
import keywright.language.schema.TableId;
import keywright.language.types.Identifier;

/**
 * Sorts a keyspace's tables into groups. Tables whose names start with the same word are a group, even where words run
 * together, as in {@code mailboxcounters}. Each other table joins a group whose word is in its name, or else
 * the other tables of its entity, or else a group whose word starts its partition key.
 */
public final class GroupProposal {
    private static final Pattern WORD_BREAK = Pattern.compile("[^\\p{L}]+|(?<=\\p{Ll})(?=\\p{Lu})");

    /** A shorter word turns up inside others by chance. */
    private static final int SHORTEST_INNER_WORD = 4;

    /** Names that start alike for this many letters share a word, though it stands alone nowhere. */
    private static final int SHORTEST_SHARED_START = 9;

    private final Project project;
    private final List<Table> tables;
    private final Map<TableId, String> groups = new HashMap<>();

    private GroupProposal(Keyspace keyspace, Project project) {
        this.project = project;
        tables = keyspace.tables().stream().filter(table -> !table.isView()).toList();
    }

    /** The group of each table that has one. A view stands with its base table. */
    public static Map<TableId, TableGroup> of(Keyspace keyspace, Project project) {
        GroupProposal proposal = new GroupProposal(keyspace, project);
        proposal.groupByFirstWord();
        proposal.joinByMention(table -> table.name().text(), String::contains);
        proposal.groupByEntity();
        proposal.joinByMention(GroupProposal::firstKeyColumn, String::startsWith);
        Map<TableId, TableGroup> proposed = new HashMap<>();
        for (Table table : keyspace.tables()) {
            String name = proposal.groups.get(
                    table.view() == null ? table.id() : table.view().base());
            if (name != null) {
                proposed.put(table.id(), new TableGroup(name, false));
            }
        }
        return proposed;
    }

    private void groupByFirstWord() {
        Map<TableId, String> firstWords = firstWords();
        Set<String> known = knownWords(firstWords.values());
        Map<String, List<TableId>> byStem = new HashMap<>();
        firstWords.forEach((table, word) -> byStem.computeIfAbsent(
                        wordsStarting(word, known).findFirst().orElse(word), stem -> new ArrayList<>())
                .add(table));
        byStem.forEach((stem, members) -> {
            String shared = members.stream()
                    .map(firstWords::get)
                    .reduce(GroupProposal::sharedStart)
                    .orElse(stem);
            if (members.size() > 1) {
                String name = wordsStarting(shared, known)
                        .reduce((shorter, longer) -> longer)
                        .orElse(stem);
                members.forEach(table -> groups.put(table, name));
            }
        });
    }

    /** A word that starts most names is the application's own prefix, and is passed over. */
    private Map<TableId, String> firstWords() {
        Map<String, Long> starts = tables.stream()
                .flatMap(table -> wordsOf(table.name()).limit(1))
                .collect(groupingBy(word -> word, counting()));
        Map<TableId, String> firstWords = new HashMap<>();
        for (Table table : tables) {
            wordsOf(table.name())
                    .dropWhile(word -> starts.getOrDefault(word, 0L) * 3 > tables.size() * 2L)
                    .findFirst()
                    .ifPresent(word -> firstWords.put(table.id(), word));
        }
        return firstWords;
    }

    /** The words that stand alone in the name of some table or column, and the long starts that first words share. */
    private Set<String> knownWords(Collection<String> firstWords) {
        Set<String> known = tables.stream()
                .flatMap(table -> Stream.concat(
                        Stream.of(table.name()), table.columns().stream().map(Column::name)))
                .distinct()
                .flatMap(GroupProposal::wordsOf)
                .collect(Collectors.toCollection(HashSet::new));
        List<String> sorted = firstWords.stream().sorted().toList();
        IntStream.range(1, sorted.size())
                .mapToObj(index -> sharedStart(sorted.get(index - 1), sorted.get(index)))
                .filter(start -> start.length() >= SHORTEST_SHARED_START)
                .forEach(known::add);
        return known;
    }

    /** The known words that a text starts with, the shortest first. */
    private static Stream<String> wordsStarting(String text, Set<String> known) {
        return IntStream.rangeClosed(SHORTEST_INNER_WORD, text.length())
                .mapToObj(length -> text.substring(0, length))
                .filter(known::contains);
    }

    private void groupByEntity() {
        Map<String, List<TableId>> byEntity = new HashMap<>();
        tables.forEach(table -> project.feed(table.id())
                .ifPresent(feed -> byEntity.computeIfAbsent(feed.entity(), entity -> new ArrayList<>())
                        .add(table.id())));
        byEntity.forEach((entity, members) -> {
            List<String> taken =
                    members.stream().map(groups::get).filter(Objects::nonNull).toList();
            String group = taken.isEmpty() || taken.contains(entity) ? entity : taken.get(0);
            if (members.size() > 1) {
                members.forEach(table -> groups.putIfAbsent(table, group));
            }
        });
    }

    private void joinByMention(Function<Table, String> text, BiPredicate<String, String> mentions) {
        List<String> names = groups.values().stream()
                .distinct()
                .filter(name -> name.length() >= SHORTEST_INNER_WORD)
                .sorted(Comparator.comparing(String::length).reversed().thenComparing(name -> name))
                .toList();
        for (Table table : tables) {
            String lower = lowerCase(text.apply(table));
            names.stream()
                    .filter(name -> mentions.test(lower, name))
                    .findFirst()
                    .ifPresent(group -> groups.putIfAbsent(table.id(), group));
        }
    }

    private static String firstKeyColumn(Table table) {
        return table.isDraft()
                ? ""
                : table.column(table.key().partition().get(0)).name().text();
    }

    private static Stream<String> wordsOf(Identifier name) {
        return WORD_BREAK
                .splitAsStream(name.text())
                .filter(word -> !word.isEmpty())
                .map(word -> Nouns.singular(lowerCase(word)));
    }

    private static String sharedStart(String one, String other) {
        int differs = Arrays.mismatch(one.toCharArray(), other.toCharArray());
        return differs < 0 ? one : one.substring(0, differs);
    }

    private static String lowerCase(String text) {
        return text.toLowerCase(Locale.ROOT);
    }
}
