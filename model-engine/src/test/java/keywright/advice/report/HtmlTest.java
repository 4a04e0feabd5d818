package keywright.advice.report;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class HtmlTest {
    @Test
    void anAttributeGoesIntoTheOutermostTag() {
        assertThat(Html.of("p.muted", Html.of("b", "a < b"))
                        .with("title", "\"x\"")
                        .markup())
                .isEqualTo("<p class=\"muted\" title=\"&quot;x&quot;\"><b>a &lt; b</b></p>");
        assertThat(new Html("<svg><g/></svg>").with("role", "img").markup()).isEqualTo("<svg role=\"img\"><g/></svg>");
    }
}
