package keywright.app.manual;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.MalformedURLException;
import java.net.URL;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import keywright.analysis.findings.Rule;
import keywright.app.manual.ManualPage.Section;
import keywright.app.manual.PageBlock.Run;
import keywright.app.manual.PageBlock.Style;
import keywright.app.ui.HelpTopic;
import org.junit.jupiter.api.Test;

class ManualContentTest {
    private static final Manual MANUAL = new Manual(ManualContentTest::inRepository);

    @Test
    void theContentsListEveryPage() throws IOException {
        assertThat(MANUAL.pages().keySet()).containsAll(Page.paths());
    }

    @Test
    void everyLinkLeadsToAPageOrAHeading() {
        assertThat(blocks().flatMap(PageBlock::content)
                        .flatMap(words -> words.runs().stream())
                        .map(Run::link)
                        .filter(Objects::nonNull))
                .isNotEmpty()
                .allMatch(ManualContentTest::exists);
    }

    @Test
    void everyPictureIsWhereTheBuildLooksForPictures() {
        assertThat(blocks().filter(PageBlock.Picture.class::isInstance).map(PageBlock.Picture.class::cast))
                .isNotEmpty()
                .allSatisfy(picture -> {
                    assertThat(picture.file().path()).matches("docs/images/[^/]+\\.png");
                    assertThat(Path.of("..", picture.file().path())).exists();
                });
    }

    @Test
    void everyTopicOfTheWindowAndEveryRuleHasItsEntry() {
        assertThat(Stream.concat(
                                Stream.of(HelpTopic.values()).map(HelpTopic::entry),
                                Stream.of(Rule.values()).map(Rule::manualEntry))
                        .map(ManualPlace::of))
                .allMatch(ManualContentTest::exists);
    }

    @Test
    void aSearchWantsEveryWordAndPutsHeadingsFirst() {
        List<Section> found = new ManualSearch(" HOT-partition  writes ").in(MANUAL);

        assertThat(found.get(0).place()).isEqualTo(new ManualPlace("docs/findings.md", "hot-partition"));
        assertThat(new ManualSearch("hot-partition (unheard*").in(MANUAL)).isEmpty();
    }

    @Test
    void aSearchMarksItsWordsInAnyCase() {
        assertThat(new ManualSearch("ttl $1").split("TTL costs $1, a ttl"))
                .containsExactly("", "TTL", " costs ", "$1", ", a ", "ttl");
    }

    @Test
    void markdownKeepsItsStylesItsNumbersAndItsLinks() {
        ManualPage page = MarkdownReader.read("docs/a.md", """
                # What's `new`

                3. **[`up`](../README.md#top)** [here](#whats-new) [web](https://example.org)
                """);

        assertThat(page.headings()).extracting(PageBlock.Title::anchor).containsExactly("whats-new");
        PageBlock.Indented item = (PageBlock.Indented) page.blocks().get(1);
        assertThat(item.marker()).isEqualTo("3.");
        assertThat(item.plainText()).isEqualTo("up here web (https://example.org)");
        assertThat(item.content().flatMap(words -> words.runs().stream()).filter(run -> run.link() != null))
                .containsExactly(
                        new Run("up", Set.of(Style.STRONG, Style.CODE), new ManualPlace("README.md", "top")),
                        new Run("here", Set.of(), new ManualPlace("docs/a.md", "whats-new")));
    }

    private static Stream<PageBlock> blocks() {
        return MANUAL.pages().values().stream().flatMap(page -> page.blocks().stream());
    }

    private static boolean exists(ManualPlace place) {
        return MANUAL.pages().containsKey(place.path())
                && (place.anchor().isEmpty()
                        || MANUAL.page(place)
                                .headings()
                                .anyMatch(title -> title.anchor().equals(place.anchor())));
    }

    private static URL inRepository(String path) {
        try {
            return Path.of("..", path).toUri().toURL();
        } catch (MalformedURLException e) {
            throw new UncheckedIOException(e);
        }
    }
}
