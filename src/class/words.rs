//! The words of the jobs' answers, and of the table's file.

crate::phrases! {
    Phrase;

    TooManyToPrint: "游戏里一次最多打印 {0} 关。更多的请用 tools sheet。", "The game prints at most {0} rounds. For more, use tools sheet.";
    Unsolvable: "第 {0} 关无解，请先把它移出题集。", "Round {0} has no solution. Take it out of the pack first.";

    TooManyResults: "一次最多检查 {0} 份成绩，请分几次粘贴。", "At most {0} results are checked at once. Paste them in parts.";
    Line: "第 {0} 行", "Line {0}";
    LineAfter: "第 {0} 行（“{1}”之后）", "Line {0}, after \"{1}\"";
    ResultCutShort: "{0}：成绩码不完整，结尾被截断了。", "{0}: the result is cut short.";
    ResultDamaged: "{0}：成绩码有误，校验不符。", "{0}: the result is damaged, as its check fails.";
    ResultNewer: "{0}：成绩码有误，或来自更新的版本。", "{0}: the result is mistyped, or from a newer version.";
    OfAnotherPack: "有 {0} 份成绩不属于你的任何一个题集，例如 {1} 的。请先打开那个题集。", "Results for none of your packs: {0}, such as that of {1}. Open that pack first.";
    DoesNotReplay: "{0}：第 {1} 关的走法重放后与成绩不符，未收录。", "{0}: the moves of round {1} do not bear the result out, so it is left out.";

    Name: "姓名", "Name";
    Solved: "过关数", "Solved";
    Stars: "星数", "Stars";
    Round: "第{0}关 {1}", "Round {0} {1}";
    HandedIn: "提交时间", "Handed in";
    Code: "成绩码", "Code";
}
