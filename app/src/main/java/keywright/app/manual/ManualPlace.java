package keywright.app.manual;

import java.net.URI;
import java.util.Objects;

/**
 * A page or a picture of the manual, or a heading on a page.
 *
 * @param path from the root of the repository, such as {@code docs/findings.md}
 * @param anchor empty for the top of the page
 */
record ManualPlace(String path, String anchor) {
    static final ManualPlace FRONT = new ManualPlace("README.md", "");

    /** Takes a path from the root of the repository, perhaps with an anchor. */
    static ManualPlace of(String entry) {
        return FRONT.resolve(entry);
    }

    /** Where a relative link on this page leads. */
    ManualPlace resolve(String link) {
        URI target = URI.create(path).resolve(link);
        return new ManualPlace(target.getPath(), Objects.requireNonNullElse(target.getFragment(), ""));
    }
}
