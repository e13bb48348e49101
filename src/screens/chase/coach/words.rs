//! The words of the hints and of the review's commentary. A hint must fit two lines on a phone.

crate::phrases! {
    Advice;

    HintStep: "提示 {0}/3：{1}", "Hint {0}/3: {1}";
    Lure: "引诱。引他过来，再掉头。", "a lure. Draw him out, then turn back.";
    Tempo: "这里要用“等着”：绕三格一圈回到原处，让他先走。", "a tempo. Lose a move round a ring of three.";
    Lasso: "绕圈。带他绕一个 {0} 格的环。", "a lasso. Lead him round a ring of {0}.";
    TempoForGap: "这里要用“等着”：他离你偶数步，绕三格一圈，变成奇数。", "a tempo. His distance is even, and a ring of three makes it odd.";
    LassoForGap: "绕圈。他离你偶数步，绕 {0} 格的环，变成奇数。", "a lasso. His distance is even, and a ring of {0} makes it odd.";
    Fork: "岔路。先让他选，再应对。", "a fork. Make him choose, then answer.";
    LongWay: "最短的路不稳妥，绕远一点。", "the shortest way is not safe. Go round.";
    Run: "不必绕路，走最短的路去城门。", "no trick is needed. Take a shortest way to the gate.";
    RunWithCare: "最短的路不止一条，要选对。", "one of the shortest ways is safe, but not every one.";

    TurnBack: "走最短的路到“!”，再掉头。", "take a shortest way to '!' and turn back there.";
    ArrowsThenTurnBack: "先沿箭头，再走最短的路到“!”，然后掉头。", "take the arrows, then a shortest way to '!' and turn back.";
    ArrowsTurnBack: "沿箭头走，在“!”处掉头。", "follow the arrows, and turn back at '!' as they do.";
    GoRound: "走最短的路到亮起的 {0} 格环，绕一圈。", "take a shortest way to the ring of {0}, and go once round it.";
    ArrowsThenGoRound: "先沿箭头，再就近绕亮起的 {0} 格环一圈。", "take the arrows, run to the ring of {0}, and go once round it.";
    ArrowsGoRound: "沿箭头走，绕亮起的 {0} 格环。", "follow the arrows round the lit ring of {0}.";
    PassBy: "走最短的路到“!”，再走最短的路到城门。", "take a shortest way to '!' and then to the gate.";
    ArrowsThenPassBy: "先沿箭头，再走最短的路到“!”，然后直奔城门。", "take the arrows, then a shortest way to '!' and on to the gate.";
    Watch: "走最短的路到“?”，看他往哪走。{0}", "take a shortest way to '?' and watch him. {0}";
    ArrowsThenWatch: "沿箭头到“?”，看他往哪走。{0}", "take the arrows to '?' and watch him. {0}";
    Follow: "沿箭头走。{0}", "follow the arrows. {0}";
    RingIsForLater: "亮起的环稍后要用。", "The ring is for later.";
    MarkIsForLater: "“!”处稍后要用。", "The '!' is for later.";

    Route: "沿箭头走。{0} 步内必能逃脱。", "follow the arrows. You can be out in {0} {0|move|moves}.";
    TwoRoutes: "先沿金色箭头，再沿白色箭头。{0} 步内必能逃脱。", "take the gold arrows, then the white. You can be out in {0}.";
    RouteIfGhost: "沿金色箭头走；若他那时在影子处，再沿白色箭头。", "take the gold arrows. If he answers as drawn, the white come next.";
    OfferToGoBack: "已无必胜走法，退回第 {0} 步？", "No sure escape. Go back to move {0}?";
    OfferToStartOver: "已无必胜走法，退回起点？", "No sure escape. Go back to the start?";

    NextMistake: "下个失误", "Next mistake";
    SlipPassed: "× {0}：这步是失误，但官兵放过了你，他本该{1}。★ 最佳：{2}", "× Going {0} was a slip, but he let it pass: he should have gone {1}. ★ Best: {2}";
    SlipPassedLater: "× {0}：这步是失误，但官兵后来放过了你。★ 最佳：{1}", "× Going {0} was a slip, but he let it pass later on. ★ Best: {1}";
    MoveWastes: "~ {0}：仍能逃脱，但必胜走法从 {1} 步变成了 {2} 步。★ 最佳：{3}", "~ Going {0} is safe, but lengthens the sure escape from {1} to {2} {2|move|moves}. ★ Best: {3}";
    MoveIsBest: "{0}：最佳走法，{1} 步内必能逃脱", "Going {0} is best. Moves needed: {1}";
    MoveSlips: "× {0}：错过了必胜走法。{1}。★ 最佳：{2}", "× Going {0} gave up the sure escape. {1}. ★ Best: {2}";
    MoveHopes: "— {0}：此时已无必胜走法", "— Going {0}, with no sure escape left";
    CanCatchAtOnce: "官兵一步就能抓住你", "He can catch you at once";
    CanTrapAtOnce: "官兵{0}就能堵死你", "He can go {0} and trap you";
    CanCatch: "官兵{0}，{1} 步内就能抓住或堵死你", "He can go {0} and win in {1} {1|move|moves}";
    CanHoldOff: "官兵{0}，就能一直守住城门", "He can go {0} and hold you off for good";
    LureMade: "引诱：你在这里掉头。{0}。", "Lure: you turn back. {0}.";
    TempoMade: "等着：你绕三格回到原处，等了一步。{0}。", "Tempo: a loop of three loses a move. {0}.";
    LassoMade: "绕圈：你绕 {0} 格回到原处。{1}。", "Lasso: a loop of {0} brings you back. {1}.";
    ForkMade: "岔路：让他先选。{0}。", "Fork: he must choose first. {0}.";
    DrawnOff: "他离城门本是 {0} 步，现在被引到了 {1} 步", "That draws him off: his distance to the gate grows from {0} to {1}";
    GapShrinks: "他被引了过来，与你的距离从 {0} 步缩到 {1} 步", "That draws him after you: the gap shrinks from {0} to {1}";
    GapGrows: "你甩开了他，距离从 {0} 步拉到 {1} 步", "That gains on him: the gap grows from {0} to {1}";
    EscapeShorter: "他挪了位置，从星标格逃脱由 {0} 步变成 {1} 步", "He has moved, so the escape from the star shrinks from {0} {0|move|moves} to {1}";
    LeftBehind: "他会被甩在后面：这步之后，你离城门 {0} 步，他要 {1} 步", "That leaves him behind: your distance to the gate will be {0}, and his {1}";
    WayOpens: "刚才从星标格{0}不稳妥，现在可以了", "Going {0} from the star was unsafe before, and now it works";
    EitherWay: "他{0}，你就{1}；他{2}，你就{3}", "If he goes {0}, go {1}. If he goes {2}, go {3}";
    NoOneRoute: "他有 {0} 种走法，固定的路线不能保证最快，要看他怎么选", "He has {0} {0|way|ways} to go. No fixed route is sure to be quickest, so watch which he takes";
}
