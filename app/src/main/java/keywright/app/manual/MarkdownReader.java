package keywright.app.manual;

import java.net.URI;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import keywright.app.manual.PageBlock.Run;
import keywright.app.manual.PageBlock.Style;
import keywright.app.manual.PageBlock.Words;
import org.commonmark.ext.gfm.tables.TableBlock;
import org.commonmark.ext.gfm.tables.TablesExtension;
import org.commonmark.ext.heading.anchor.IdGenerator;
import org.commonmark.node.BlockQuote;
import org.commonmark.node.Code;
import org.commonmark.node.Emphasis;
import org.commonmark.node.FencedCodeBlock;
import org.commonmark.node.HardLineBreak;
import org.commonmark.node.Heading;
import org.commonmark.node.HtmlInline;
import org.commonmark.node.Image;
import org.commonmark.node.IndentedCodeBlock;
import org.commonmark.node.Link;
import org.commonmark.node.ListBlock;
import org.commonmark.node.Node;
import org.commonmark.node.OrderedList;
import org.commonmark.node.Paragraph;
import org.commonmark.node.SoftLineBreak;
import org.commonmark.node.StrongEmphasis;
import org.commonmark.node.Text;
import org.commonmark.parser.Parser;
import org.jspecify.annotations.Nullable;

/** Turns one page of Markdown into blocks, with its links resolved and its headings given GitHub's anchors. */
final class MarkdownReader {
    private static final Parser PARSER =
            Parser.builder().extensions(List.of(TablesExtension.create())).build();

    private final ManualPlace page;
    private final IdGenerator anchors = IdGenerator.builder().build();

    private MarkdownReader(ManualPlace page) {
        this.page = page;
    }

    static ManualPage read(String path, String markdown) {
        return new ManualPage(path, new MarkdownReader(new ManualPlace(path, "")).blocksIn(PARSER.parse(markdown)));
    }

    private static Stream<Node> children(Node parent) {
        return Stream.iterate(parent.getFirstChild(), Objects::nonNull, Node::getNext);
    }

    private List<PageBlock> blocksIn(Node parent) {
        List<PageBlock> blocks = new ArrayList<>();
        children(parent).forEach(child -> add(child, blocks));
        return List.copyOf(blocks);
    }

    private void add(Node node, List<PageBlock> blocks) {
        if (node instanceof Heading heading) {
            Words words = wordsIn(heading);
            blocks.add(new PageBlock.Title(heading.getLevel(), anchors.generateId(words.plainText()), words));
        } else if (node instanceof Paragraph) {
            blocks.add(
                    node.getFirstChild() instanceof Image image && image.getNext() == null
                            ? new PageBlock.Picture(page.resolve(image.getDestination()), wordsIn(image))
                            : wordsIn(node));
        } else if (node instanceof FencedCodeBlock code) {
            blocks.add(listing(code.getLiteral()));
        } else if (node instanceof IndentedCodeBlock code) {
            blocks.add(listing(code.getLiteral()));
        } else if (node instanceof ListBlock list) {
            addItems(list, blocks);
        } else if (node instanceof BlockQuote) {
            blocks.add(new PageBlock.Indented("│", blocksIn(node)));
        } else if (node instanceof TableBlock) {
            blocks.add(new PageBlock.Grid(children(node)
                    .flatMap(MarkdownReader::children)
                    .map(row -> children(row).map(this::wordsIn).toList())
                    .toList()));
        }
    }

    private static PageBlock listing(String code) {
        return new PageBlock.Listing(new Words(List.of(new Run(code.stripTrailing(), Set.of(), null))));
    }

    private void addItems(ListBlock list, List<PageBlock> blocks) {
        List<Node> items = children(list).toList();
        for (int i = 0; i < items.size(); i++) {
            String marker = list instanceof OrderedList numbered ? (numbered.getMarkerStartNumber() + i) + "." : "•";
            blocks.add(new PageBlock.Indented(marker, blocksIn(items.get(i))));
        }
    }

    private Words wordsIn(Node parent) {
        return new Words(runsIn(parent, Set.of(), null).toList());
    }

    private Stream<Run> runsIn(Node parent, Set<Style> styles, @Nullable ManualPlace link) {
        return children(parent).flatMap(child -> runsOf(child, styles, link));
    }

    private Stream<Run> runsOf(Node node, Set<Style> styles, @Nullable ManualPlace link) {
        if (node instanceof Text text) {
            return Stream.of(new Run(text.getLiteral(), styles, link));
        } else if (node instanceof HtmlInline html) {
            return Stream.of(new Run(html.getLiteral(), styles, link));
        } else if (node instanceof Code code) {
            return Stream.of(new Run(code.getLiteral(), with(styles, Style.CODE), link));
        } else if (node instanceof SoftLineBreak || node instanceof HardLineBreak) {
            return Stream.of(new Run(node instanceof SoftLineBreak ? " " : "\n", styles, link));
        } else if (node instanceof Emphasis || node instanceof StrongEmphasis) {
            return runsIn(node, with(styles, node instanceof Emphasis ? Style.EMPHASIS : Style.STRONG), link);
        } else if (node instanceof Link inner) {
            return runsOfLink(inner, styles);
        }
        return runsIn(node, styles, link);
    }

    /** An address on the web is written out, so that it can be copied. */
    private Stream<Run> runsOfLink(Link link, Set<Style> styles) {
        String address = link.getDestination();
        return URI.create(address).isAbsolute()
                ? Stream.concat(runsIn(link, styles, null), Stream.of(new Run(" (" + address + ")", styles, null)))
                : runsIn(link, styles, page.resolve(address));
    }

    private static Set<Style> with(Set<Style> styles, Style added) {
        Set<Style> all = EnumSet.of(added);
        all.addAll(styles);
        return all;
    }
}
