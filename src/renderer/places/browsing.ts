import { useCallback, useEffect, useRef, useState } from 'react';
import type { FolderListing, Shortcut } from '../../core/contract/places';
import type { StationApi } from '../../core/station-api';
import { fail, type Problem } from '../../core/text/catalogue';
import type { placeMessages } from './messages';

/** The next dialog starts where the last one was. */
let lastVisited: string | null = null;

export function useBrowsing(station: StationApi) {
  const [shortcuts, setShortcuts] = useState<Shortcut[]>([]);
  const [listing, setListing] = useState<FolderListing | null>(null);
  const [problem, setProblem] = useState<Problem<keyof typeof placeMessages> | null>(null);
  const latest = useRef(0);

  const visit = useCallback(
    async (id: string) => {
      const request = ++latest.current;
      const listed = await station.listFolder(id).catch(() => fail('noAnswer'));
      if (request !== latest.current) return;
      setProblem(listed.ok ? null : listed.problem);
      if (listed.ok) setListing(listed.value);
      lastVisited = listed.ok ? id : null;
    },
    [station],
  );

  const findShortcuts = useCallback(async () => {
    const found = await station.folderShortcuts().catch(() => null);
    if (found) setShortcuts(found);
    else setProblem({ id: 'noAnswer' });
    return found ?? [];
  }, [station]);

  useEffect(() => {
    void findShortcuts().then(async (found) => {
      const start = lastVisited ?? found.at(0)?.id;
      if (start) await visit(start);
    });
  }, [findShortcuts, visit]);

  async function create(parent: string, name: string): Promise<boolean> {
    const made = await station.makeFolder(parent, name).catch(() => fail('noAnswer'));
    if (made.ok) await visit(made.value.id);
    else setProblem(made.problem);
    return made.ok;
  }

  return { shortcuts, listing, problem, visit, findShortcuts, create };
}
