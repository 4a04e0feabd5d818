package keywright.app.manual;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** One file of the manual. It begins with its title. */
record ManualPage(String path, List<PageBlock> blocks) {
    /** A heading, and the text from there to the next one. */
    record Section(ManualPlace place, String pageTitle, String heading, String text) {}

    String title() {
        return blocks.get(0).plainText();
    }

    Stream<PageBlock.Title> headings() {
        return blocks.stream().filter(PageBlock.Title.class::isInstance).map(PageBlock.Title.class::cast);
    }

    List<Section> sections() {
        List<Section> sections = new ArrayList<>();
        for (int i = 0; i < blocks.size(); i++) {
            if (blocks.get(i) instanceof PageBlock.Title heading) {
                String text = blocks.stream()
                        .skip(i + 1L)
                        .takeWhile(block -> !(block instanceof PageBlock.Title))
                        .map(PageBlock::plainText)
                        .collect(joining(" "));
                sections.add(new Section(new ManualPlace(path, heading.anchor()), title(), heading.plainText(), text));
            }
        }
        return sections;
    }
}
