class Codec {
public:
    string encode(vector<string>& strs) {
        string encoded;
        for (const string& text : strs) encoded += to_string(text.size()) + '#' + text;
        return encoded;
    }

    vector<string> decode(string s) {
        vector<string> strs;
        size_t at = 0;
        while (at < s.size()) {
            size_t marker = s.find('#', at);
            size_t length = stoul(s.substr(at, marker - at));
            strs.push_back(s.substr(marker + 1, length));
            at = marker + 1 + length;
        }
        return strs;
    }
};
