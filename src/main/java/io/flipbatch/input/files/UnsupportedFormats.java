package io.flipbatch.input.files;

import io.flipbatch.input.BadInput;
import java.io.IOException;
import java.io.InputStream;
import java.util.Arrays;
import java.util.Optional;
import java.util.regex.Pattern;

/**
 * The kinds of data file that flipbatch recognises but cannot read. Such an input fails with advice on how to convert
 * it, so that nobody believes that its records were solved.
 */
public enum UnsupportedFormats {
    WORKBOOK("a workbook; save the sheet as CSV", "xlsx|xlsm|xlsb|xls|ods|numbers", "\u00D0\u00CF\u0011\u00E0"),
    ZIP("a zip archive or a workbook; unpack it, or save the sheet as CSV", "zip", "PK\u0003\u0004"),
    ARCHIVE(
            "an archive other than gzip or zstd; unpack it first",
            "tar|tgz|7z|rar|bz2|xz|tzst",
            "BZh\\d1AY|\u00FD7zXZ|7z\u00BC\u00AF|Rar!\u001A"),
    LFS_POINTER(
            "a Git LFS pointer, and not the file that it stands for; fetch the file with git lfs pull",
            "",
            "version https://git-lfs\\.github\\.com/spec/"),
    BINARY(
            "not UTF-8 text; if it is UTF-16 without a byte order mark, use --encoding UTF-16LE or UTF-16BE",
            "sqlite|feather|arrow|avro|orc",
            "([^\\x00]?\\x00){4}");

    private final String advice;
    private final String extensions;
    private final Pattern signature;

    UnsupportedFormats(String advice, String extensions, String signature) {
        this.advice = "this is " + advice;
        this.extensions = extensions;
        this.signature = Pattern.compile(signature);
    }

    /** Returns the advice for the user if the file's extension belongs to an unsupported format. */
    static Optional<String> adviceByName(String name) {
        String extension = FileNames.extension(name);
        return Arrays.stream(values())
                .filter(format -> !extension.isEmpty() && extension.matches(format.extensions))
                .map(format -> format.advice)
                .findFirst();
    }

    /** Returns whether the next bytes of a stream are the signature of this format. The bytes are not consumed. */
    public boolean startsStream(InputStream bytes) throws IOException {
        return Compression.comesNext(signature, bytes);
    }

    /** Throws if the first bytes of a file are the signature of an unsupported format. */
    public static void refuseByContent(InputStream head) throws IOException {
        for (UnsupportedFormats format : values()) {
            if (format.startsStream(head)) {
                throw new BadInput(format.advice);
            }
        }
    }
}
