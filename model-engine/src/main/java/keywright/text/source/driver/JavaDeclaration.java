package keywright.text.source.driver;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import keywright.text.source.syntax.SourceExpression;
import keywright.text.source.syntax.SourceFile;
import keywright.text.source.syntax.SourceToken;

/**
 * A class, a field, a method or a parameter of Java, with its annotations.
 *
 * @param annotations each a call, or a bare name
 * @param words its modifiers, the names in its type, and its own name, without what follows an equals sign
 * @param parameters empty unless it is a method or a record
 */
record JavaDeclaration(
        SourceFile file,
        List<SourceExpression> annotations,
        List<String> words,
        Optional<List<JavaDeclaration>> parameters,
        List<JavaDeclaration> members,
        int start,
        int end) {
    private static final Set<String> TYPES = Set.of("class", "interface", "record", "enum");
    private static final Set<String> MODIFIERS = Set.of("public", "protected", "private", "final", "volatile");

    /** The classes of a file, nested ones included. */
    static Stream<JavaDeclaration> classesIn(SourceFile file) {
        return in(file, file.tokens(), ";").stream().flatMap(JavaDeclaration::classes);
    }

    private Stream<JavaDeclaration> classes() {
        return isClass()
                ? Stream.concat(Stream.of(this), members.stream().flatMap(JavaDeclaration::classes))
                : Stream.empty();
    }

    private static List<JavaDeclaration> in(SourceFile file, List<SourceToken> tokens, String separator) {
        List<JavaDeclaration> declarations = new ArrayList<>();
        int from = 0;
        int generics = 0;
        for (int i = 0; i < tokens.size(); i++) {
            SourceToken token = tokens.get(i);
            generics += separator.equals(",") && token.is("<") ? 1 : separator.equals(",") && token.is(">") ? -1 : 0;
            if ((token.is(separator) && generics == 0) || token.is("{") || i == tokens.size() - 1) {
                declarations.add(of(file, tokens.subList(from, i + 1)));
                from = i + 1;
            }
        }
        declarations.removeIf(declaration -> declaration.words.size() < 2);
        return declarations;
    }

    private static JavaDeclaration of(SourceFile file, List<SourceToken> tokens) {
        List<SourceExpression> annotations = new ArrayList<>();
        List<String> words = new ArrayList<>();
        Optional<List<JavaDeclaration>> parameters = Optional.empty();
        for (int i = 0; i < tokens.size() && !tokens.get(i).is("=") && parameters.isEmpty(); i++) {
            SourceToken token = tokens.get(i);
            if (token.is("@") && i + 1 < tokens.size()) {
                annotations.add(file.referenceAt(tokens.get(++i)));
                i += i + 1 < tokens.size() && tokens.get(i + 1).is("(") ? 1 : 0;
            } else if (token.is("(")) {
                parameters = Optional.of(in(file, token.children(), ","));
            } else if (token.isName() && !MODIFIERS.contains(token.text())) {
                words.add(token.text());
            } else if (token.is("[") && !words.isEmpty()) {
                words.add(words.remove(words.size() - 1) + "[]");
            }
        }
        SourceToken last = tokens.get(tokens.size() - 1);
        boolean hasMembers = last.is("{") && words.stream().anyMatch(TYPES::contains);
        return new JavaDeclaration(
                file,
                annotations,
                words,
                parameters,
                hasMembers ? in(file, last.children(), ";") : List.of(),
                tokens.get(0).start(),
                last.end());
    }

    boolean isClass() {
        return words.stream().limit(words.size() - 1L).anyMatch(TYPES::contains);
    }

    String name() {
        return isClass()
                ? words.stream()
                        .dropWhile(word -> !TYPES.contains(word))
                        .skip(1)
                        .findFirst()
                        .orElseThrow()
                : words.get(words.size() - 1);
    }

    /** The names in the type of a field or a parameter, or in what a method returns. */
    List<String> type() {
        return words.subList(0, words.size() - 1);
    }

    /** The names after {@code extends}. */
    List<String> supertypes() {
        return words.stream().dropWhile(word -> !word.equals("extends")).skip(1).toList();
    }

    List<JavaDeclaration> methods() {
        return members.stream()
                .filter(member -> !member.isClass() && member.parameters.isPresent())
                .toList();
    }

    /** The fields of each instance: of a record, its components. */
    List<JavaDeclaration> fields() {
        return parameters.orElseGet(() -> members.stream()
                .filter(member -> !member.isClass() && member.parameters.isEmpty())
                .filter(member -> !member.words.contains("static") && !member.words.contains("transient"))
                .toList());
    }

    Optional<SourceExpression> annotation(String... names) {
        return annotations.stream()
                .filter(annotation -> List.of(names).contains(annotation.text()))
                .findFirst();
    }

    boolean has(String... names) {
        return annotation(names).isPresent();
    }
}
