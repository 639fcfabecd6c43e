class Codec:
    def encode(self, strs: list[str]) -> str:
        return "".join(f"{len(text)}#{text}" for text in strs)

    def decode(self, s: str) -> list[str]:
        strs = []
        at = 0
        while at < len(s):
            marker = s.index("#", at)
            at = marker + 1 + int(s[at:marker])
            strs.append(s[marker + 1 : at])
        return strs
