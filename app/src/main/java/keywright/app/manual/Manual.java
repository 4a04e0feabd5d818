package keywright.app.manual;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.net.URL;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.Stream;
import keywright.app.manual.PageBlock.Run;
import keywright.app.manual.PageBlock.Words;

/** All the pages. The README's table of pages gives the contents, and so their order. */
final class Manual {
    /** The pages for one of the user's jobs. Each page is given as its title, with a link to it. */
    record Chapter(String title, List<Run> pages) {}

    private final Function<String, URL> files;
    private final List<Chapter> contents;
    private final Map<String, ManualPage> pages = new LinkedHashMap<>();

    /** Reads every page, so make it in the background. */
    Manual(Function<String, URL> files) {
        this.files = files;
        ManualPage front = read(ManualPlace.FRONT.path());
        contents = chaptersOf(front);
        pages.put(front.path(), front);
        contents.stream()
                .flatMap(chapter -> chapter.pages().stream())
                .map(run -> Objects.requireNonNull(run.link()).path())
                .forEach(path -> pages.computeIfAbsent(path, this::read));
    }

    /** The one that the build has packed. */
    static Manual packed() {
        return new Manual(path -> Objects.requireNonNull(Manual.class.getResource("pages/" + path), path));
    }

    List<Chapter> contents() {
        return contents;
    }

    /** By their paths, in the order of the contents. */
    Map<String, ManualPage> pages() {
        return Collections.unmodifiableMap(pages);
    }

    ManualPage page(ManualPlace place) {
        return Objects.requireNonNull(pages.get(place.path()), place.path());
    }

    URL locate(ManualPlace picture) {
        return files.apply(picture.path());
    }

    private ManualPage read(String path) {
        try (InputStream in = files.apply(path).openStream()) {
            return MarkdownReader.read(path, new String(in.readAllBytes(), UTF_8));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Each row of the page's last table names a job, and links to its pages. */
    private static List<Chapter> chaptersOf(ManualPage front) {
        List<List<Words>> rows = front.blocks().stream()
                .flatMap(block -> block instanceof PageBlock.Grid table ? Stream.of(table) : Stream.empty())
                .reduce((earlier, later) -> later)
                .orElseThrow()
                .rows();
        List<Chapter> chapters = new ArrayList<>();
        for (List<Words> row : rows.subList(1, rows.size())) {
            List<Run> links = row.stream()
                    .flatMap(cell -> cell.runs().stream())
                    .filter(run -> run.link() != null)
                    .toList();
            chapters.add(new Chapter(row.get(0).plainText(), links));
        }
        return List.copyOf(chapters);
    }
}
