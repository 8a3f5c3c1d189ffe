import { clamp } from 'es-toolkit';
import type { ComponentType, ReactNode } from 'react';
import type { AppState } from '../../state/core/app-state';
import { worded } from '../../state/setup/wording';
import { settingsIn } from '../../state/setup/drafts';
import { FORMS } from '../../state/setup/forms';
import type { FormName } from '../../state/setup/form-settings';
import { Page } from '../components/page';
import { Pane } from '../components/pane';
import { useArea } from '../display';
import { type ScreenProps, useStore } from '../store';
import { TournamentPreview } from './tournament-preview';
import { Fields } from './fields';
import { OddsScreen } from './odds-screen';
import { BingoPreview, CardsPreview, NightPreview, type PreviewProps } from './previews';

const PREVIEWS: Record<Exclude<FormName, 'odds'>, ComponentType<PreviewProps>> = {
  tournament: TournamentPreview,
  refereed: TournamentPreview,
  bingo: BingoPreview,
  night: NightPreview,
  cards: CardsPreview,
};

const NARROWEST_PREVIEW = 32;
const NARROWEST_FORM = 44;

export function FormScreen({ screen }: ScreenProps<'form'>): ReactNode {
  const { state } = useStore();
  const body = useArea();

  if (screen.form === 'odds') return <OddsScreen screen={screen} />;

  const Preview = PREVIEWS[screen.form];
  const hasPreview = body.width >= NARROWEST_FORM + NARROWEST_PREVIEW;
  const width = hasPreview
    ? clamp(
        body.width - NARROWEST_PREVIEW,
        NARROWEST_FORM,
        Math.max(48, Math.floor(body.width * 0.42)),
      )
    : body.width;
  return (
    <Page title={worded(state, FORMS[screen.form].title)} status={statusOf(state, screen.form)}>
      <Pane width={width} height={body.height} title="Set-up">
        <Fields screen={screen} />
      </Pane>
      {hasPreview && <Preview size={{ width: body.width - width, height: body.height }} />}
    </Page>
  );
}

function statusOf<Name extends FormName>(state: AppState, form: Name): string {
  return FORMS[form].status?.(settingsIn(state, form)) ?? 'Set-up';
}
