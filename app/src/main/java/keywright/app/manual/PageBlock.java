package keywright.app.manual;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A part of a page that takes its whole width. */
sealed interface PageBlock {
    /** Its words, in reading order. */
    Stream<Words> content();

    default String plainText() {
        return content().map(Words::plainText).collect(joining(" "));
    }

    enum Style {
        STRONG,
        EMPHASIS,
        CODE
    }

    /** A stretch of text in one style, which may be a link. */
    record Run(String text, Set<Style> styles, @Nullable ManualPlace link) {}

    /** A paragraph, or the text of a heading or of a cell. */
    record Words(List<Run> runs) implements PageBlock {
        @Override
        public Stream<Words> content() {
            return Stream.of(this);
        }

        @Override
        public String plainText() {
            return runs.stream().map(Run::text).collect(joining());
        }
    }

    record Title(int level, String anchor, Words words) implements PageBlock {
        @Override
        public Stream<Words> content() {
            return words.content();
        }
    }

    record Listing(Words code) implements PageBlock {
        @Override
        public Stream<Words> content() {
            return code.content();
        }
    }

    /** An item of a list after its bullet or number, or a quotation after a bar. */
    record Indented(String marker, List<PageBlock> blocks) implements PageBlock {
        @Override
        public Stream<Words> content() {
            return blocks.stream().flatMap(PageBlock::content);
        }
    }

    /** The first row holds the headings. */
    record Grid(List<List<Words>> rows) implements PageBlock {
        @Override
        public Stream<Words> content() {
            return rows.stream().flatMap(List::stream);
        }
    }

    record Picture(ManualPlace file, Words description) implements PageBlock {
        @Override
        public Stream<Words> content() {
            return description.content();
        }
    }
}
