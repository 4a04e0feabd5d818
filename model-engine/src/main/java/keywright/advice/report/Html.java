package keywright.advice.report;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/**
 * A piece of a page. A string that is put into one is always escaped, so users' text cannot become markup.
 *
 * <p>It refers to its children and does not copy them, since a diagram of megabytes lies many elements deep.
 */
record Html(String opening, List<Html> children, String closing) {
    static final Html NOTHING = new Html("");

    Html(String markup) {
        this(markup, List.of(), "");
    }

    static Html text(String text) {
        return new Html(text.replace("&", "&amp;")
                .replace("<", "&lt;")
                .replace(">", "&gt;")
                .replace("\"", "&quot;"));
    }

    /** An element, named with its classes as in CSS: {@code p.muted}. */
    static Html of(String selector, String text) {
        return of(selector, text(text));
    }

    static Html of(String selector, Html... children) {
        return of(selector, List.of(children));
    }

    static Html of(String selector, List<Html> children) {
        List<String> names = List.of(selector.split("\\."));
        String classes = names.size() == 1 ? "" : " class=\"" + String.join(" ", names.subList(1, names.size())) + "\"";
        return new Html("<" + names.get(0) + classes + ">", List.copyOf(children), "</" + names.get(0) + ">");
    }

    static Html all(List<Html> parts) {
        return new Html("", List.copyOf(parts), "");
    }

    /** A link to the element of this page that has the id. */
    static Html link(String id, String text) {
        return of("a", text).with("href", "#" + id);
    }

    /** A table that scrolls sideways on a narrow screen. Its columns of figures come last, and are set right. */
    static Html table(List<String> labels, List<String> figures, List<List<Html>> rows) {
        List<Html> headings = new ArrayList<>();
        labels.forEach(label -> headings.add(of("th", label)));
        figures.forEach(figure -> headings.add(of("th.figure", figure)));
        List<Html> body = rows.stream()
                .map(row -> of(
                        "tr",
                        IntStream.range(0, row.size())
                                .mapToObj(i -> of(i < labels.size() ? "td" : "td.figure", row.get(i)))
                                .toList()))
                .toList();
        return of("div.scrolls", of("table", of("thead", of("tr", headings)), of("tbody", body)));
    }

    static List<Html> texts(String... texts) {
        return Arrays.stream(texts).map(Html::text).toList();
    }

    /** Sentences in small print; nothing if there are none. */
    static Html notes(List<String> notes) {
        return notes.isEmpty()
                ? NOTHING
                : of("ul.notes", notes.stream().map(note -> of("li", note)).toList());
    }

    /** This element with one more attribute. */
    Html with(String attribute, String value) {
        int end = opening.indexOf('>');
        String added = " " + attribute + "=\"" + text(value).opening + "\"";
        return new Html(opening.substring(0, end) + added + opening.substring(end), children, closing);
    }

    String markup() {
        List<String> pieces = new ArrayList<>();
        addTo(pieces);
        return String.join("", pieces);
    }

    private void addTo(List<String> pieces) {
        pieces.add(opening);
        children.forEach(child -> child.addTo(pieces));
        pieces.add(closing);
    }
}
