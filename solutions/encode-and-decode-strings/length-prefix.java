class Codec {
    public String encode(List<String> strs) {
        StringBuilder encoded = new StringBuilder();
        for (String text : strs) encoded.append(text.length()).append('#').append(text);
        return encoded.toString();
    }

    public List<String> decode(String s) {
        List<String> strs = new ArrayList<>();
        int at = 0;
        while (at < s.length()) {
            int marker = s.indexOf('#', at);
            at = marker + 1 + Integer.parseInt(s.substring(at, marker));
            strs.add(s.substring(marker + 1, at));
        }
        return strs;
    }
}
