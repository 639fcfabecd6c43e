package judge;

import java.io.ByteArrayOutputStream;

/** UTF-8 in which half a surrogate pair is written as any other character is. Java's own codec would replace it. */
final class Surrogates {
    private Surrogates() {}

    static byte[] encode(String text) {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        for (int at = 0; at < text.length(); ) {
            int code = text.codePointAt(at);
            at += Character.charCount(code);
            int more = code < 0x80 ? 0 : code < 0x800 ? 1 : code < 0x10000 ? 2 : 3;
            bytes.write(more == 0 ? code : 0xff80 >> more | code >> 6 * more);
            while (more-- > 0) {
                bytes.write(0x80 | code >> 6 * more & 0x3f);
            }
        }
        return bytes.toByteArray();
    }

    static String decode(byte[] bytes, int at, int end) {
        StringBuilder text = new StringBuilder();
        while (at < end) {
            int code = bytes[at++] & 0xff;
            int more = code < 0x80 ? 0 : code < 0xe0 ? 1 : code < 0xf0 ? 2 : 3;
            for (code &= 0x7f >> more; more > 0; more--) {
                code = code << 6 | bytes[at++] & 0x3f;
            }
            text.appendCodePoint(code);
        }
        return text.toString();
    }
}
