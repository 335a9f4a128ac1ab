package io.flipbatch.process;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

/** Opens the pages in Chromium, where it is installed, in a frame as narrow as a phone. */
class BrowserIT extends Processes {
    private static final String HOSTILE = "<img src=x onerror=alert(1)>";

    /** The report pages forbid scripts, so a separate page loads them in a frame and measures them. */
    private static final String PROBE = """
            <!DOCTYPE html><iframe width="360" height="700" src="%s" onload="
              const page = this.contentDocument;
              document.body.textContent = [
                'overflow=' + (page.documentElement.scrollWidth > page.documentElement.clientWidth),
                'cut=' + [...page.querySelectorAll('.stacks td')].some(td => td.getBoundingClientRect().right > 360),
                'foreign=' + page.querySelectorAll('img, script, link, iframe').length,
                'drawn=' + [...page.querySelectorAll('svg')].some(svg => svg.getBoundingClientRect().height > 20),
                'background=' + getComputedStyle(page.body).backgroundColor,
                'text=' + page.body.innerText.replaceAll('<', '[')].join(' ')"></iframe>
            """;

    @BeforeAll
    static void needsChromium() {
        assumeTrue(Stream.of(System.getenv("PATH").split(File.pathSeparator))
                .anyMatch(folder -> Files.isExecutable(Path.of(folder, "chromium"))));
    }

    private String look(String page, boolean dark) throws Exception {
        List<String> command = new ArrayList<>(List.of(
                ("chromium --headless --disable-gpu --disable-quic --no-first-run --disable-background-networking"
                                + " --disable-component-update --disable-sync "
                                + "--allow-file-access-from-files --dump-dom")
                        .split(" ")));
        command.add("--user-data-dir=" + path("profile"));
        command.add("--blink-settings=preferredColorScheme=" + (dark ? 0 : 1));
        if (System.getProperty("user.name").equals("root")) {
            command.add("--no-sandbox");
        }
        command.add(write("probe.html", PROBE.formatted(page)).toUri().toString());
        return run(command).out();
    }

    @Test
    void theReportFitsAPhoneInLightAndDarkAndShowsHtmlAsText() throws Exception {
        write(
                "input/" + HOSTILE + ".csv",
                "id,puzzle,start,expected\n" + HOSTILE + ",rgb,RGGB,1\nb," + HOSTILE + ",RRR,\n");
        run(flipbatch("solve --group-by id"));

        assertThat(look("output/report.html", false))
                .contains("overflow=false cut=false foreign=0 drawn=true background=rgb(245,"
                        + " 246, 248) text=1 input needs attention")
                .contains(
                        "[img src=x onerror=alert(1)&gt;.csv",
                        "unknown puzzle '[img",
                        "expected 1, but the right answer is 3");
        assertThat(look("output/report.html", true)).contains("background=rgb(18, 21, 27)");
    }

    @Test
    void theAuditFitsAPhoneAndDrawsTheBoardOfAWrongKey() throws Exception {
        write("tests/" + HOSTILE + ".in", "2\r\n1 1\n1 1\n");
        write("tests/" + HOSTILE + ".out", "<script>\n");
        run(flipbatch("audit tests"));

        assertThat(look("output/audit.html", true))
                .contains("overflow=false cut=false foreign=0 drawn=true", "text=Not ready: there are errors")
                .contains(
                        "[img src=x onerror=alert(1)&gt;.in",
                        "2[CR&gt;",
                        "the key says '[script&gt;'",
                        "r1c1 r1c2 r2c1 r2c2");
    }
}
