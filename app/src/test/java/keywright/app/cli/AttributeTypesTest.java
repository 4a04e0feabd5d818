package keywright.app.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import org.junit.jupiter.api.Test;

class AttributeTypesTest extends CommandTest {
    private static final String PROJECT = """
            {"formatVersion": 2,
             "entities": [{"name": "post", "identity": ["id"], "count": 1000,
                           "attributes": [{"name": "tags", "type": "set<text>"}, {"name": "likes", "type": "int"}]}],
             "keyspaces": [{"name": "blog", "tables": [{"name": "posts", "partitionKey": ["id"],
                 "columns": [{"name": "id", "type": "uuid"}, {"name": "tags", "type": "%s"}, {"name": "likes", "type": "bigint"}],
                 "feed": {"entity": "post"%s}}]}]}
            """;

    @Test
    void aScalarThatIsFilledFromASetGetsAMessage() throws IOException {
        assertThat(notesOn("text", ""))
                .contains("blog.posts: The column tags is of type text", "post.tags", "set<text>")
                .doesNotContain("likes");
    }

    @Test
    void anotherCollectionOrARowForEachElementGetsNone() throws IOException {
        assertThat(notesOn("frozen<list<text>>", "")).isEmpty();
        assertThat(notesOn("text", ", \"forEach\": \"tags\"")).isEmpty();
    }

    private String notesOn(String type, String fanOut) throws IOException {
        return keywright("check", write("blog.keywright.json", PROJECT.formatted(type, fanOut)))
                .err();
    }
}
