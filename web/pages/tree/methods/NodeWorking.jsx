import { useLabRequest } from "../../../lab/useLabRequest.js";
import { t } from "../../../locales/index.js";
import { Answered } from "../../../ui/Answered.jsx";
import { Button } from "../../../ui/Button.jsx";
import { makePick } from "../picks.js";
import { Working } from "./Working.jsx";

/** The chosen node's working, where any column can be asked instead.
 * @param {{place: {path: string} | null, classes: import("./Working.jsx").Classes}} props */
export function NodeWorking({ place, classes }) {
  const answer = useLabRequest("tree_methods.working", place);
  return (
    <Answered answer={answer}>
      {(named) =>
        named && (
          <Working
            key={named.working.path}
            named={named}
            classes={classes}
            action={(at) =>
              named.working.columns[at].feature !== named.asked && (
                <Button
                  small
                  onClick={() =>
                    makePick({
                      path: named.working.path,
                      feature: named.words[at].name,
                      own_way: true,
                    })
                  }
                >
                  {t("methods.ask_here", { name: named.words[at].name })}
                </Button>
              )
            }
          />
        )
      }
    </Answered>
  );
}
