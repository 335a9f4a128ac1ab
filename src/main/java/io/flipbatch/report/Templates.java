package io.flipbatch.report;

import static java.nio.charset.StandardCharsets.UTF_8;

import gg.jte.ContentType;
import gg.jte.TemplateEngine;
import gg.jte.output.StringOutput;

/** Renders the pages' templates, which are compiled with the rest of the code and escape all that they are given. */
public final class Templates {
    private Templates() {}

    public static byte[] render(String template, Object page) {
        StringOutput html = new StringOutput();
        TemplateEngine.createPrecompiled(null, ContentType.Html, null, "io.flipbatch.report.templates")
                .render(template, page, html);
        return html.toString().stripLeading().getBytes(UTF_8);
    }
}
